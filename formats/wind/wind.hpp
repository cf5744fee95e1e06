// Wind and ocean currents, from GRIB, NetCDF, grib2json and webgl-wind files. docs/wind-files.md says what opens.
#pragma once

#include <glm/glm.hpp>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/files.hpp"

namespace formats {

constexpr float no_data = std::numeric_limits<float>::quiet_NaN();

/// Evenly spaced nodes. Columns run eastwards and rows northwards, whichever way the file had them.
struct Grid {
    glm::dvec2 south_west_degrees{0.0};
    glm::dvec2 step_degrees{1.0};
    glm::ivec2 size{0};

    glm::dvec2 node_degrees(int column, int row) const;
    std::size_t index(int column, int row) const { return static_cast<std::size_t>(row) * size.x + column; }
    /// Whether the columns go all the way round, so that the first follows the last.
    bool wraps() const;

    bool operator==(const Grid&) const = default;
};

/// Values at the nodes of a grid, and between them.
struct Field {
    Grid grid;
    std::vector<float> values;  // row by row; `no_data` where the file has a gap

    /// Bilinear. Gives `no_data` outside the grid and next to a gap.
    float at(glm::dvec2 lon_lat_degrees) const;
    Field resampled(const Grid& onto) const;
    /// The value that `share` (0 to 1) of the nodes with data lie below, or 0 if there are none.
    float percentile(double share) const;
};

/// Eastward and northward metres per second, on one grid.
struct Wind {
    Field east;
    Field north;

    std::optional<glm::vec2> at(glm::dvec2 lon_lat_degrees) const;
    Field speed() const;
};

/// Brings a longitude into the 360 degrees that start at `west_degrees`.
double wrap_degrees(double longitude_degrees, double west_degrees = -180.0);

/// A quantity to colour the map by.
struct Scalar {
    std::string title;
    std::string units;
    Field field;
};

/// Every error names the file, and lists what it has when asked for something that it lacks. Copies are cheap.
class WeatherFile {
public:
    /// Tells the format from the first bytes and reads the list of contents, but decodes no field.
    explicit WeatherFile(const Path& path) : WeatherFile(std::vector{path}) {}
    /// Several files as one: U in one and V in another, or a file for each time, in any order.
    explicit WeatherFile(const std::vector<Path>& paths);

    /// The levels that have both components, lowest first.
    std::vector<std::string> levels() const;
    /// The level's full name. "250" means "250 hPa", and "" means 10 m, else the surface, else the lowest.
    std::string level(const std::string& wanted) const;
    /// "2023-06-01 12:00 UTC" and so on, earliest first.
    std::vector<std::string> times(const std::string& level) const;
    /// "none", "speed", "power", and the names of the scalars.
    std::vector<std::string> overlays() const;

    /// Two times may lie on different grids, as when a model's nest follows a storm. `Field::resampled` joins them.
    Wind wind(const std::string& level, int time_step) const;
    /// By the file's own name, or "power", "temperature", "humidity" or "pressure". Takes the nearest level and time.
    Scalar scalar(const std::string& name, const std::string& level, int time_step) const;

private:
    struct Contents;
    std::shared_ptr<const Contents> contents;
};

}  // namespace formats
