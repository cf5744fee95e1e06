// Grids laid out on some other map: Lambert, polar, rotated, or bent to follow a coast.
#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "common/error.hpp"
#include "formats/wind/regrid.hpp"

namespace formats {

namespace {

constexpr double most_resampled_nodes = 3e6;

/// A grid that covers `source`, and is finer than it where memory allows.
Grid covering_grid(const Nodes& source) {
    std::vector<glm::dvec2> places;
    for (std::size_t i = 0; i < source.longitudes.size(); ++i) {
        if (source.has_place(i)) places.push_back(source.place(i));
    }
    std::array<bool, 360> occupied{};
    for (const glm::dvec2 place : places) {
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
    for (const glm::dvec2 place : places) {
        low = glm::min(low, {wrap_degrees(place.x, west), place.y});
        high = glm::max(high, {wrap_degrees(place.x, west), place.y});
    }
    const bool all_round = widest_gap < 30;
    if (all_round) {
        low = {-180.0, low.y < -80.0 ? -90.0 : low.y};
        high = {180.0, high.y > 80.0 ? 90.0 : high.y};
    }
    const glm::dvec2 span = high - low;
    if (span.x <= 0.0 || span.y <= 0.0) throw Error("its grid has no area on Earth");
    const auto given = static_cast<double>(places.size());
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

glm::dmat3 compass_at(glm::dvec2 lon_lat_degrees) {
    const glm::dvec2 sine = glm::sin(glm::radians(lon_lat_degrees));
    const glm::dvec2 cosine = glm::cos(glm::radians(lon_lat_degrees));
    const glm::dvec3 east(-sine.x, cosine.x, 0.0);
    const glm::dvec3 up(cosine.y * cosine.x, cosine.y * sine.x, sine.y);
    return {east, glm::cross(up, east), up};
}

std::vector<Field> regridded_curved(const Nodes& nodes, const std::vector<const std::vector<float>*>& lists) {
    const Grid grid = covering_grid(nodes);
    std::vector fields(lists.size(), Field{grid, std::vector(grid.index(0, grid.size.y), no_data)});
    // East and north swing round from one node to the next near a pole, so vectors are blended in three dimensions.
    const bool is_vector = lists.size() == 2;
    const std::size_t count = nodes.longitudes.size();
    std::vector<glm::dvec3> ups(count);
    std::vector<glm::vec3> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dmat3 compass = compass_at(nodes.place(i));
        const glm::dvec3 given((*lists.front())[i], (*lists.back())[i], 0.0);
        ups[i] = compass[2];
        values[i] = !nodes.has_place(i) ? glm::dvec3(no_data) : is_vector ? compass * given : given;
    }

    const auto width = static_cast<std::size_t>(nodes.size.x);
    std::int64_t visits_left = 50 * (std::ssize(fields[0].values) + std::ssize(values));
    for (std::size_t i = 0; i + width < count; ++i) {
        // A grid that goes round the world has one more cell, from the end of each row back to its start.
        const bool is_last = i % width == width - 1;
        const std::size_t next = is_last ? i + 1 - width : i + 1;
        if (is_last && !(width > 3 && glm::distance(ups[i], ups[next]) < 1.5 * glm::distance(ups[i], ups[i - 1]) &&
                         glm::dot(ups[next] - ups[i], ups[i] - ups[i - 1]) > 0.0)) {
            continue;
        }
        const auto corners = [&](const auto& of) {
            return std::array{of(i), of(next), of(i + width), of(next + width)};
        };
        const std::array value = corners([&](std::size_t node) { return values[node]; });
        if (std::isnan(value[0].x + value[1].x + value[2].x + value[3].x)) continue;
        const Cell cell(corners([&](std::size_t node) { return ups[node]; }));
        const auto [first, last] = reach(grid, corners([&](std::size_t node) { return nodes.place(node); }));
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                if (--visits_left < 0) throw Error("its longitudes and latitudes are not in rows and columns");
                const glm::dmat3 compass = compass_at(grid.node_degrees(column, row));
                const glm::vec2 at = cell.locate(compass[2]);
                if (!glm::all(glm::lessThan(glm::abs(at - 0.5f), glm::vec2(0.501f)))) continue;
                glm::vec3 blend =
                    glm::mix(glm::mix(value[0], value[1], at.x), glm::mix(value[2], value[3], at.x), at.y);
                if (is_vector) blend = glm::dvec3(blend) * compass;
                const std::size_t index = grid.index((column + grid.size.x) % grid.size.x, row);
                fields.back().values[index] = blend.y;
                fields.front().values[index] = blend.x;
            }
        }
    }
    return fields;
}

}  // namespace formats
