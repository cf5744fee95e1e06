#include <algorithm>
#include <cmath>

#include "formats/wind/wind.hpp"

namespace formats {

namespace {

// Files round their coordinates, so a place on the outermost nodes may come out this many cells beyond them.
constexpr double slack_cells = 1e-4;

/// Unlike glm::mix, ignores a gap that has no weight.
float blend(float from, float to, double share) {
    if (share < slack_cells) return from;
    if (share > 1.0 - slack_cells) return to;
    return glm::mix(from, to, static_cast<float>(share));
}

}  // namespace

double wrap_degrees(double longitude_degrees, double west_degrees) {
    return longitude_degrees - 360.0 * std::floor((longitude_degrees - west_degrees) / 360.0);
}

glm::dvec2 Grid::node_degrees(int column, int row) const {
    return south_west_degrees + step_degrees * glm::dvec2(column, row);
}

bool Grid::wraps() const {
    return std::abs(step_degrees.x * size.x - 360.0) < 0.1 * step_degrees.x;
}

float Field::at(glm::dvec2 lon_lat_degrees) const {
    const glm::dvec2 first = grid.south_west_degrees;
    const glm::dvec2 step = grid.step_degrees;
    glm::dvec2 place(wrap_degrees(lon_lat_degrees.x, first.x - slack_cells * step.x), lon_lat_degrees.y);
    const bool wraps = grid.wraps();
    if (wraps) {
        // Many global grids stop a row short of the poles. Their last row covers the rest.
        const double north = grid.node_degrees(0, grid.size.y - 1).y;
        if (north + 1.01 * step.y >= 90.0) place.y = std::min(place.y, north);
        if (first.y - 1.01 * step.y <= -90.0) place.y = std::max(place.y, first.y);
    }
    const glm::dvec2 cell = (place - first) / step;
    const glm::dvec2 last(wraps ? grid.size.x : grid.size.x - 1, grid.size.y - 1);
    if (!(cell.y >= -slack_cells && cell.y <= last.y + slack_cells && (wraps || cell.x <= last.x + slack_cells))) {
        return no_data;
    }
    const glm::ivec2 corner = glm::clamp(glm::floor(cell), glm::dvec2(0.0), last - 1.0);
    const glm::dvec2 share = cell - glm::dvec2(corner);
    const auto along = [&](int row) {
        return blend(values[grid.index(corner.x, row)], values[grid.index((corner.x + 1) % grid.size.x, row)], share.x);
    };
    return blend(along(corner.y), along(corner.y + 1), share.y);
}

Field Field::resampled(const Grid& onto) const {
    if (onto == grid) return *this;
    Field result{onto, {}};
    result.values.reserve(onto.index(0, onto.size.y));
    for (int row = 0; row < onto.size.y; ++row) {
        for (int column = 0; column < onto.size.x; ++column) {
            result.values.push_back(at(onto.node_degrees(column, row)));
        }
    }
    return result;
}

float Field::percentile(double share) const {
    std::vector<float> known;
    std::copy_if(values.begin(), values.end(), std::back_inserter(known), [](float v) { return !std::isnan(v); });
    if (known.empty()) return 0.0f;
    const auto wanted = known.begin() + std::lround(share * static_cast<double>(known.size() - 1));
    std::nth_element(known.begin(), wanted, known.end());
    return *wanted;
}

std::optional<glm::vec2> Wind::at(glm::dvec2 lon_lat_degrees) const {
    const glm::vec2 velocity(east.at(lon_lat_degrees), north.at(lon_lat_degrees));
    if (glm::any(glm::isnan(velocity))) return std::nullopt;
    return velocity;
}

Field Wind::speed() const {
    Field result = east;
    for (std::size_t i = 0; i < result.values.size(); ++i) {
        result.values[i] = glm::length(glm::vec2(east.values[i], north.values[i]));
    }
    return result;
}

}  // namespace formats
