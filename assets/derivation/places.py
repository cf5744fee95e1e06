"""Cities, and the flights between airports."""

import csv
from collections.abc import Iterator
from pathlib import Path

import shapefile

from .files import write_csv
from .packages import GEOPANDAS, VEGA

# The source is in Latin-1, which lacks some letters of these names.
MENDED_NAMES = {"?saka": "Osaka", "Chi?in?u": "Chisinau"}


def place(name: str, longitude: float, latitude: float) -> list[str]:
    return [name, f"{longitude:.4f}", f"{latitude:.4f}"]


def cities() -> Iterator[list[str]]:
    path = GEOPANDAS.file("naturalearth_cities.shp")
    with shapefile.Reader(str(path), encoding="iso-8859-1") as reader:
        for city in reader:
            name = " ".join(city.record["name"].split())
            yield place(MENDED_NAMES.get(name, name), *city.shape.points[0])


def vega_table(name: str) -> list[dict[str, str]]:
    with VEGA.file(f"data/{name}").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def airport_place(airport: dict[str, str]) -> list[str]:
    town = airport["name"] if airport["city"] == "NA" else airport["city"]
    label = f"{town.strip()} ({airport['iata']})"
    return place(label, float(airport["longitude"]), float(airport["latitude"]))


def flights() -> Iterator[list[str]]:
    airports = {row["iata"]: airport_place(row) for row in vega_table("airports.csv")}
    for route in sorted(vega_table("flights-airport.csv"), key=lambda row: -int(row["count"])):
        yield [*airports[route["origin"]], *airports[route["destination"]], route["count"]]


def derive(folder: Path) -> None:
    write_csv(folder / "cities.csv", ["name", "lon", "lat"], sorted(cities()))
    columns = ["from", "from_lon", "from_lat", "to", "to_lon", "to_lat", "count"]
    write_csv(folder / "flights.csv", columns, flights())
