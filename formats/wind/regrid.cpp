#include "formats/wind/regrid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <tuple>

#include "common/error.hpp"

namespace formats {

namespace {

constexpr std::int64_t most_nodes = most_million_nodes * 1'000'000;
constexpr double most_resampled_nodes = 3e6;

/// The line through `values` at rising `positions`, read at `position`, and level beyond the ends.
template <class Values>
float interpolate(const std::vector<double>& positions, const Values& values, double position) {
    const auto after = std::upper_bound(positions.begin() + 1, positions.end() - 1, position);
    const auto i = static_cast<std::size_t>(after - positions.begin());
    const double share = glm::clamp((position - positions[i - 1]) / (positions[i] - positions[i - 1]), 0.0, 1.0);
    return glm::mix(values(i - 1), values(i), static_cast<float>(share));
}

/// Makes `axis`, which runs along the rows of `values`, rise in even steps.
void even_out(std::vector<double>& axis, std::vector<float>& values) {
    const std::size_t count = axis.size();
    if (axis.front() > axis.back()) {
        std::reverse(axis.begin(), axis.end());
        const auto length = static_cast<std::ptrdiff_t>(count);
        for (auto row = values.begin(); row != values.end(); row += length) std::reverse(row, row + length);
    }
    const double span = axis.back() - axis.front();
    const double mean_step = span / static_cast<double>(count - 1);
    double least_step = mean_step;
    double most_astray = 0.0;
    for (std::size_t i = 1; i < count; ++i) {
        if (!(axis[i] > axis[i - 1])) throw Error("its longitudes or latitudes are not in order");
        least_step = std::min(least_step, axis[i] - axis[i - 1]);
        most_astray = std::max(most_astray, std::abs(axis[i] - axis[0] - mean_step * static_cast<double>(i)));
    }
    if (most_astray < 0.01 * mean_step) return;

    // Extra nodes keep the peaks, which would otherwise fall between the new ones.
    const double step = std::max(least_step / 2.0, std::min(mean_step, span / 2048.0));
    const std::vector<double> even = evenly_spaced(axis.front(), axis.back(), std::lround(span / step) + 1);
    std::vector<float> result;
    for (std::size_t start = 0; start < values.size(); start += count) {
        const auto row = [&](std::size_t i) { return values[start + i]; };
        for (const double position : even) result.push_back(interpolate(axis, row, position));
    }
    axis = even;
    values = std::move(result);
}

glm::dvec3 direction(glm::dvec2 degrees) {
    const glm::dvec2 angle = glm::radians(degrees);
    return {std::cos(angle.y) * std::cos(angle.x), std::cos(angle.y) * std::sin(angle.x), std::sin(angle.y)};
}

/// A grid that covers `source`, and is finer than it where memory allows.
Grid covering_grid(const CurvedGrid& source) {
    std::array<bool, 360> occupied{};
    for (const glm::dvec2 place : source.places_degrees) {
        if (!(std::abs(place.x) <= 720.0 && std::abs(place.y) <= 90.001)) throw Error("a grid node is not on Earth");
        occupied.at(static_cast<std::size_t>(wrap_degrees(place.x, 0.0)) % 360) = true;
    }
    // The grid's west edge is where the longest run of empty longitudes ends.
    int west = 0;
    int widest_gap = 0;
    for (int degree = 0, gap = 0; degree < 720; ++degree) {
        gap = occupied.at(degree % 360) ? 0 : gap + 1;
        if (gap > widest_gap) std::tie(widest_gap, west) = std::pair(gap, degree % 360);
    }
    glm::dvec2 low(720.0);
    glm::dvec2 high(-720.0);
    for (const glm::dvec2 place : source.places_degrees) {
        low = glm::min(low, {wrap_degrees(place.x, west), place.y});
        high = glm::max(high, {wrap_degrees(place.x, west), place.y});
    }
    const bool all_round = widest_gap < 30;
    if (all_round) {
        low = {-180.0, low.y < -80.0 ? -90.0 : low.y};
        high = {180.0, high.y > 80.0 ? 90.0 : high.y};
    }
    const glm::dvec2 span = high - low;
    if (span.x <= 0.0 || span.y <= 0.0) throw Error("its grid has no area");
    const auto given = static_cast<double>(source.places_degrees.size());
    const double nodes = std::max(given, std::min(36.0 * given, most_resampled_nodes));
    const glm::dvec2 cells = glm::clamp(glm::ceil(span / std::sqrt(span.x * span.y / nodes)), 2.0, 8000.0);
    return {low, span / cells, glm::ivec2(cells) + glm::ivec2(all_round ? 0 : 1, 1)};
}

/// One cell of a curved grid, as directions from the Earth's centre, which have no seam and no pole.
struct Cell {
    glm::dvec3 origin, x_edge, y_edge, twist;

    explicit Cell(const std::array<glm::dvec3, 4>& c)
        : origin(c[0]), x_edge(c[1] - c[0]), y_edge(c[2] - c[0]), twist(c[3] - c[2] - c[1] + c[0]) {}

    /// Where the ray towards `target` meets the cell, from (0, 0) to (1, 1) if it does, by Newton's method.
    glm::dvec2 locate(glm::dvec3 target) const {
        glm::dvec2 at(0.5);
        for (int pass = 0; pass < 3; ++pass) {
            const glm::dvec3 point = origin + at.x * x_edge + at.y * y_edge + at.x * at.y * twist;
            const glm::dvec3 across_y = glm::cross(y_edge + at.x * twist, target);
            const glm::dvec3 across_x = glm::cross(target, x_edge + at.y * twist);
            at -= glm::dvec2(glm::dot(point, across_y), glm::dot(point, across_x)) /
                  glm::dot(x_edge + at.y * twist, across_y);
        }
        return at;
    }
};

/// The first and last column and row of `grid` that a cell with these corners may cover.
std::pair<glm::ivec2, glm::ivec2> reach(const Grid& grid, const std::array<glm::dvec2, 4>& corners) {
    const double west = grid.south_west_degrees.x - (grid.wraps() ? 0.0 : 1.0);
    glm::dvec2 low(wrap_degrees(corners[0].x, west), corners[0].y);
    glm::dvec2 high = low;
    const double seam = low.x - 180.0;
    for (const glm::dvec2 corner : corners) {
        low = glm::min(low, {wrap_degrees(corner.x, seam), corner.y});
        high = glm::max(high, {wrap_degrees(corner.x, seam), corner.y});
    }
    // An edge is an arc of a great circle, which bulges towards the pole.
    const double width = glm::radians(high.x - low.x);
    const double bulge = glm::degrees(width * width / 4.0 * std::cos(glm::radians(low.y + high.y) / 2.0));
    if (high.x - low.x > 120.0) {  // the cell touches a pole
        high.x = low.x + 360.0;
        (high.y > 0.0 ? high.y : low.y) = std::copysign(90.0, high.y);
    }
    const glm::dvec2 margin(1e-6, 1e-6 + bulge);
    const glm::ivec2 first = glm::ceil((low - margin - grid.south_west_degrees) / grid.step_degrees);
    const glm::ivec2 last = glm::floor((high + margin - grid.south_west_degrees) / grid.step_degrees);
    const int spare_columns = grid.wraps() ? grid.size.x : 0;
    return {glm::max(first, {-spare_columns, 0}), glm::min(last, grid.size - 1 + glm::ivec2(spare_columns, 0))};
}

}  // namespace

void check_grid_size(std::int64_t columns, std::int64_t rows) {
    const std::string grid = "its grid of " + std::to_string(columns) + " by " + std::to_string(rows) + " nodes ";
    if (columns < 2 || rows < 2) throw Error(grid + "has no area");
    if (columns > most_nodes / rows) throw Error(grid + "is over the limit of 32 million; cut out a region");
}

std::vector<float> transposed(const std::vector<float>& values, std::size_t row_length) {
    const std::size_t rows = values.size() / row_length;
    std::vector<float> result(values.size());
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t i = 0; i < row_length; ++i) result[i * rows + row] = values[row * row_length + i];
    }
    return result;
}

std::vector<double> evenly_spaced(double first, double last, std::size_t count) {
    std::vector<double> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        result[i] = glm::mix(first, last, static_cast<double>(i) / static_cast<double>(count - 1));
    }
    return result;
}

Field field_from_axes(std::vector<double> longitudes, std::vector<double> latitudes, std::vector<float> values) {
    check_grid_size(std::ssize(longitudes), std::ssize(latitudes));
    if (values.size() != longitudes.size() * latitudes.size()) {
        throw Error("it has " + std::to_string(values.size()) + " values for a grid of " +
                    std::to_string(longitudes.size() * latitudes.size()) + " nodes");
    }
    if (!(std::abs(latitudes.front()) <= 90.001 && std::abs(latitudes.back()) <= 90.001)) {
        throw Error("its latitudes go beyond the poles");
    }
    for (std::size_t i = 1; i < longitudes.size(); ++i) {
        longitudes[i] = wrap_degrees(longitudes[i], longitudes[i - 1] - 180.0);
    }
    even_out(longitudes, values);
    values = transposed(values, longitudes.size());
    even_out(latitudes, values);

    const glm::dvec2 first(longitudes.front(), latitudes.front());
    const glm::ivec2 size(longitudes.size(), latitudes.size());
    Grid grid{first, (glm::dvec2(longitudes.back(), latitudes.back()) - first) / glm::dvec2(size - 1), size};
    if (grid.wraps()) grid.step_degrees.x = 360.0 / size.x;
    Field field{grid, transposed(values, latitudes.size())};

    // Some global files repeat their first columns at the end.
    if (grid.step_degrees.x * (size.x - 1) > 359.999) {
        grid.size.x = std::max(2, static_cast<int>(std::lround(360.0 / grid.step_degrees.x)));
        grid.step_degrees.x = 360.0 / grid.size.x;
        return field.resampled(grid);
    }
    return field;
}

Field field_from_grib_layout(const GribLayout& layout, std::vector<float> values) {
    const bool westwards = (layout.scanning_mode & 128) != 0;
    const bool by_column = (layout.scanning_mode & 32) != 0;
    const bool back_and_forth = (layout.scanning_mode & 16) != 0;
    const std::int64_t run = by_column ? std::ssize(layout.latitudes) : layout.columns;
    if (back_and_forth) {
        for (std::int64_t start = run; start + run <= std::ssize(values); start += 2 * run) {
            std::reverse(values.begin() + start, values.begin() + start + run);
        }
    }
    if (by_column) values = transposed(values, layout.latitudes.size());

    const double sign = westwards ? -1.0 : 1.0;
    double span = sign * (layout.last_longitude - layout.first_longitude);
    if (span <= 0.0) span += 360.0;
    return field_from_axes(evenly_spaced(layout.first_longitude, layout.first_longitude + sign * span, layout.columns),
                           layout.latitudes, std::move(values));
}

Field field_from_rows(const std::vector<glm::dvec2>& places_degrees, const std::vector<float>& values) {
    std::vector<Field> rows;
    std::vector<double> latitudes;
    Grid widest;
    for (std::size_t start = 0, end = 0; start < values.size(); start = end) {
        std::vector<double> longitudes;
        for (; end < values.size() && places_degrees[end].y == places_degrees[start].y; ++end) {
            longitudes.push_back(places_degrees[end].x);
        }
        if (longitudes.size() < 3) continue;
        // A field needs two rows, so this one is given twice.
        std::vector<float> twice(2 * longitudes.size());
        for (std::size_t i = 0; i < twice.size(); ++i) twice[i] = values[start + i % longitudes.size()];
        rows.push_back(field_from_axes(longitudes, {0.0, 1.0}, twice));
        latitudes.push_back(places_degrees[start].y);
        if (rows.back().grid.size.x > widest.size.x) widest = rows.back().grid;
    }
    check_grid_size(widest.size.x, std::ssize(rows));
    const std::vector<double> longitudes =
        evenly_spaced(widest.south_west_degrees.x, widest.node_degrees(widest.size.x - 1, 0).x, widest.size.x);
    std::vector<float> full;
    for (const Field& row : rows) {
        for (const double longitude : longitudes) full.push_back(row.at({longitude, 0.0}));
    }
    return field_from_axes(longitudes, latitudes, std::move(full));
}

Slice slice_from_curved_grid(const CurvedGrid& source, const std::vector<float>& values, bool follows_grid) {
    const Grid grid = covering_grid(source);
    Slice slice{{grid, std::vector<float>(grid.index(0, grid.size.y), no_data)}};
    if (follows_grid) slice.x_axis_radians.resize(slice.field.values.size());
    std::vector<glm::dvec3> nodes(source.places_degrees.size());
    std::transform(source.places_degrees.begin(), source.places_degrees.end(), nodes.begin(), direction);

    const auto width = static_cast<std::size_t>(source.size.x);
    for (std::size_t i = 0; i + width + 1 < nodes.size(); ++i) {
        if (i % width == width - 1) continue;
        const auto corners = [&](const auto& of) {
            return std::array{of[i], of[i + 1], of[i + width], of[i + width + 1]};
        };
        const Cell cell(corners(nodes));
        const std::array<float, 4> value = corners(values);
        const auto [first, last] = reach(grid, corners(source.places_degrees));
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                const glm::dvec3 target = direction(grid.node_degrees(column, row));
                const glm::vec2 at = cell.locate(target);
                if (!glm::all(glm::lessThan(glm::abs(at - 0.5f), glm::vec2(0.501f)))) continue;
                const std::size_t index = grid.index((column + grid.size.x) % grid.size.x, row);
                slice.field.values[index] =
                    glm::mix(glm::mix(value[0], value[1], at.x), glm::mix(value[2], value[3], at.x), at.y);
                if (!follows_grid) continue;
                const glm::dvec3 east = glm::normalize(glm::dvec3(-target.y, target.x, 0.0));
                const glm::dvec3 x_axis = cell.x_edge + static_cast<double>(at.y) * cell.twist;
                slice.x_axis_radians[index] =
                    static_cast<float>(std::atan2(glm::dot(x_axis, glm::cross(target, east)), glm::dot(x_axis, east)));
            }
        }
    }
    return slice;
}

}  // namespace formats
