// Turns the grids that weather files use into the one kind that the lesson draws.
#pragma once

#include <cstdint>

#include "formats/wind/wind.hpp"

namespace formats {

constexpr int most_million_nodes = 32;

/// Refuses a grid with no area, or with more nodes than the lesson takes. Call it before decoding one.
void check_grid_size(std::int64_t columns, std::int64_t rows);

/// `values` has one row for each latitude. Either axis may run either way and be unevenly spaced, and the
/// longitudes may cross 0 or 180 degrees.
Field field_from_axes(std::vector<double> longitudes, std::vector<double> latitudes, std::vector<float> values);

/// Swaps rows and columns of a table that has `row_length` values in each row.
std::vector<float> transposed(const std::vector<float>& values, std::size_t row_length);

/// `count` evenly spaced numbers, from `first` to `last`.
std::vector<double> evenly_spaced(double first, double last, std::size_t count);

/// How GRIB, and so grib2json, describes a longitude-latitude grid.
struct GribLayout {
    std::int64_t columns = 0;
    double first_longitude = 0.0;
    double last_longitude = 0.0;
    std::vector<double> latitudes;
    long scanning_mode = 0;  // GRIB's flag table 3.4
};
Field field_from_grib_layout(const GribLayout& layout, std::vector<float> values);

/// A reduced grid, whose rows have fewer nodes towards the poles: a place and a value for each node, row by row.
Field field_from_rows(const std::vector<glm::dvec2>& places_degrees, const std::vector<float>& values);

/// One quantity at one level and time.
struct Slice {
    Field field;
    /// For a wind component that follows the file's own grid: the angle at each node, anticlockwise from east, of
    /// that grid's x axis. Otherwise empty.
    std::vector<float> x_axis_radians = {};
};

/// A grid laid out on some other map (Lambert, polar, rotated): a place for each node, with x along the rows.
struct CurvedGrid {
    glm::ivec2 size{0};
    std::vector<glm::dvec2> places_degrees;
};
Slice slice_from_curved_grid(const CurvedGrid& source, const std::vector<float>& values, bool follows_grid);

}  // namespace formats
