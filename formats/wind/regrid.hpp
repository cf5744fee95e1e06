// Turns the grids that weather files use into the one kind that lessons draw.
#pragma once

#include <cstdint>

#include "formats/wind/wind.hpp"

namespace formats {

constexpr int most_million_nodes = 32;

/// Refuses a grid with no area, or with too many nodes. Call it before decoding one.
void check_grid_size(std::int64_t columns, std::int64_t rows);

/// Where a file's values lie, in degrees. Values come row by row.
struct Nodes {
    enum class Kind {
        axes,    // a longitude for each column and a latitude for each row, in any order and at any spacing
        curved,  // a place for each node, with the x axis of some other map along the rows
        reduced  // a place for each node, with fewer in the rows near the poles
    };
    Kind kind = Kind::axes;
    glm::ivec2 size{0};
    std::vector<double> longitudes, latitudes;  // NaN for a gap

    glm::dvec2 place(std::size_t index) const { return {longitudes[index], latitudes[index]}; }
    /// Whether that node of a curved grid has a place. Files mark those that lack one with such numbers as -999.
    bool has_place(std::size_t index) const;
    bool operator==(const Nodes& other) const;
};

/// Files mark gaps with numbers from 1e30 up, whether they say so or not.
inline float value_or_gap(double value) {
    return value > -1e30 && value < 1e30 ? static_cast<float>(value) : no_data;
}

/// One quantity at one level and time, as the file has it.
struct Slice {
    Nodes nodes;
    std::vector<float> values;
    /// For u and v that follow the grid, 1 if x rises along a row and -1 if it falls. For east and north, 0.
    int x_direction = 0;
    /// The angle of that x axis at each node, anticlockwise from east, if the file gives it.
    std::vector<double> x_axis_radians;
};

Field regridded(const Nodes& nodes, const std::vector<float>& values);
/// Takes eastward and northward components.
Wind regridded(const Nodes& nodes, const std::vector<float>& east, const std::vector<float>& north);
/// The part of those two for curved grids. One list of values is a scalar, and two are a vector.
std::vector<Field> regridded_curved(const Nodes& nodes, const std::vector<const std::vector<float>*>& lists);

/// Both take metres per second. A bearing is in degrees clockwise from north, and is where the flow goes.
Wind wind_from_components(const Slice& u, const Slice& v);
Wind wind_from_bearings(const Slice& speed, const Slice& bearing);

/// Unit vectors east, north and up at a place, seen from the Earth's centre. These have no seam and no pole.
glm::dmat3 compass_at(glm::dvec2 lon_lat_degrees);

/// `count` evenly spaced numbers, from `first` to `last`.
std::vector<double> evenly_spaced(double first, double last, std::size_t count);

/// GRIB's flag table 3.4: the order in which the nodes are stored.
enum Scanning { westwards = 128, northwards = 64, by_column = 32, back_and_forth = 16, offset_rows = 14 };
/// Puts values into rows, which all run the way that the first does.
std::vector<float> in_rows(const std::vector<float>& values, glm::ivec2 size, long scanning_mode);
/// Evenly spaced axes between two corners, as GRIB and grib2json describe them.
Nodes nodes_between(glm::dvec2 first_degrees, glm::dvec2 last_degrees, glm::ivec2 size, long scanning_mode);

/// A grid laid out on a map.
struct MapGrid {
    std::string projection;  // a PROJ string, or WKT
    std::vector<double> x, y;
    std::optional<double> metres_per_unit;     // if x and y are not in the projection's own units
    std::optional<glm::dvec2> origin_degrees;  // if they count from some other place than its origin
};
Nodes projected_nodes(const MapGrid& grid);

}  // namespace formats
