// Values at the nodes of a longitude-latitude grid, and the values between them. No OpenGL here.
#pragma once

#include <glm/glm.hpp>
#include <limits>
#include <optional>
#include <vector>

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
