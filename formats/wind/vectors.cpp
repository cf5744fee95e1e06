// Makes eastward and northward wind out of the ways that files give it.
#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "formats/wind/regrid.hpp"

namespace formats {

namespace {

/// Which way u points at a node, as east and north.
glm::vec2 x_axis(const Slice& slice, std::size_t node) {
    if (slice.x_direction == 0) return {1.0f, 0.0f};
    if (!slice.x_axis_radians.empty() && !std::isnan(slice.x_axis_radians[node])) {
        return {std::cos(slice.x_axis_radians[node]), std::sin(slice.x_axis_radians[node])};
    }
    const Nodes& nodes = slice.nodes;
    if (nodes.kind != Nodes::Kind::curved) return {1.0f, 0.0f};
    const auto column = static_cast<int>(node % nodes.size.x);
    const std::size_t before = column > 0 && nodes.has_place(node - 1) ? node - 1 : node;
    const std::size_t after = column + 1 < nodes.size.x && nodes.has_place(node + 1) ? node + 1 : node;
    const glm::dvec3 along = compass_at(nodes.place(after))[2] - compass_at(nodes.place(before))[2];
    return glm::normalize(glm::dvec2(along * compass_at(nodes.place(node))) * static_cast<double>(slice.x_direction));
}

/// The wind that has u and v from these lists at the nodes of `slice`. An empty list stands for zeros.
Wind turned(const Slice& slice, std::vector<float> u, std::vector<float> v) {
    u.resize(slice.values.size());
    v.resize(slice.values.size());
    for (std::size_t i = 0; i < u.size(); ++i) {
        const glm::vec2 x = x_axis(slice, i);
        const glm::vec2 wind = u[i] * x + v[i] * glm::vec2(-x.y, x.x);
        u[i] = wind.x;
        v[i] = wind.y;
    }
    return regridded(slice.nodes, u, v);
}

bool has_data(const Wind& wind) {
    return std::ranges::any_of(wind.east.values, [](float value) { return !std::isnan(value); });
}

}  // namespace

Wind wind_from_components(const Slice& u, const Slice& v) {
    const bool is_curved = u.nodes.kind == Nodes::Kind::curved || v.nodes.kind == Nodes::Kind::curved;
    if (is_curved && (u.x_direction == 0) != (v.x_direction == 0)) {
        throw Error("one of U and V follows its grid, and the other the compass");
    }
    if (u.nodes == v.nodes) return turned(u, u.values, v.values);

    // V has nodes of its own. Each component is a wind by itself, and the two are added on the finer grid.
    Wind sum = turned(u, u.values, {});
    Wind other = turned(v, {}, v.values);
    const auto cell_area = [](const Wind& wind) {
        return wind.east.grid.step_degrees.x * wind.east.grid.step_degrees.y;
    };
    if (cell_area(other) < 0.8 * cell_area(sum)) std::swap(sum, other);
    const bool each_has_data = has_data(sum) && has_data(other);
    for (const auto component : {&Wind::east, &Wind::north}) {
        std::vector<float>& total = (sum.*component).values;
        std::ranges::transform(total, (other.*component).resampled(sum.east.grid).values, total.begin(), std::plus());
    }
    if (each_has_data && !has_data(sum)) throw Error("U and V are on grids that do not overlap");
    return sum;
}

Wind wind_from_bearings(const Slice& speed, const Slice& bearing) {
    if (speed.nodes != bearing.nodes) throw Error("the speed and the direction are on different grids");
    std::vector<float> east = speed.values, north = speed.values;
    for (std::size_t i = 0; i < east.size(); ++i) {
        if (speed.values[i] == 0.0f) continue;  // a calm needs no direction
        const float radians = speed.values[i] > 0.0f ? glm::radians(bearing.values[i]) : no_data;
        east[i] *= std::sin(radians);
        north[i] *= std::cos(radians);
    }
    return regridded(speed.nodes, east, north);
}

}  // namespace formats
