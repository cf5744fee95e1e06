"""One hour's wind over the whole Earth, in the form that grib2json writes."""

from datetime import datetime
from pathlib import Path

import eccodes

from .files import write_json
from .packages import GRIB_JS

# grib2json's name for each header field, and ecCodes' name for it.
INTEGER_FIELDS = {
    "discipline": "discipline",
    "gribEdition": "editionNumber",
    "center": "centre",
    "subcenter": "subCentre",
    "significanceOfRT": "significanceOfReferenceTime",
    "productDefinitionTemplate": "productDefinitionTemplateNumber",
    "parameterCategory": "parameterCategory",
    "parameterNumber": "parameterNumber",
    "genProcessType": "typeOfGeneratingProcess",
    "forecastTime": "forecastTime",
    "surface1Type": "typeOfFirstFixedSurface",
    "surface1Value": "level",
    "surface2Type": "typeOfSecondFixedSurface",
    "surface2Value": "scaledValueOfSecondFixedSurface",
    "gridDefinitionTemplate": "gridDefinitionTemplateNumber",
    "numberPoints": "numberOfDataPoints",
    "shape": "shapeOfTheEarth",
    "resolution": "resolutionAndComponentFlags",
    "scanMode": "scanningMode",
    "nx": "Ni",
    "ny": "Nj",
}
DEGREE_FIELDS = {
    "lo1": "longitudeOfFirstGridPointInDegrees",
    "la1": "latitudeOfFirstGridPointInDegrees",
    "lo2": "longitudeOfLastGridPointInDegrees",
    "la2": "latitudeOfLastGridPointInDegrees",
    "dx": "iDirectionIncrementInDegrees",
    "dy": "jDirectionIncrementInDegrees",
}
COMPONENT_NAMES = {"10u": "U-component_of_wind", "10v": "V-component_of_wind"}


def record(message: int, component_name: str) -> dict[str, object]:
    year, month, day, hour = (eccodes.codes_get_long(message, key) for key in ("year", "month", "day", "hour"))
    header = {
        "refTime": datetime(year, month, day, hour).isoformat(timespec="milliseconds") + "Z",
        "parameterNumberName": component_name,
        "parameterUnit": "m.s-1",
        "surface1TypeName": "Specified height level above ground",
        "gridUnits": "degrees",
        **{name: eccodes.codes_get_long(message, key) for name, key in INTEGER_FIELDS.items()},
        **{name: eccodes.codes_get_double(message, key) for name, key in DEGREE_FIELDS.items()},
    }
    return {"header": header, "data": eccodes.codes_get_values(message).round(2).tolist()}


def derive(folder: Path) -> None:
    records = {}
    eccodes.codes_grib_multi_support_on()
    with GRIB_JS.file("gfs.t12z.pgrb2.1p00.f000").open("rb") as file:
        while (message := eccodes.codes_grib_new_from_file(file)) is not None:
            name = eccodes.codes_get(message, "shortName")
            if name in COMPONENT_NAMES:
                records[name] = record(message, COMPONENT_NAMES[name])
            eccodes.codes_release(message)
    write_json(folder / "gfs.json", [records[name] for name in COMPONENT_NAMES])
