// Grids whose rows follow the parallels.
#include "formats/wind/regrid.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/error.hpp"

namespace formats {

namespace {

/// Evenly spaced, rising positions along one of a file's axes, and which of the file's nodes each lies between.
struct EvenAxis {
    struct Between {
        std::size_t before, after;
        float share;  // NaN in a hole

        template <class Values>
        float blend(const Values& values) const {
            if (share < 1e-4f) return values(before);  // a gap that has no weight must not spread
            return share > 1.0f - 1e-4f ? values(after) : glm::mix(values(before), values(after), share);
        }
    };
    double first = 0.0, step = 0.0;
    std::vector<Between> nodes;

    EvenAxis(const std::vector<double>& degrees, bool is_longitude);
};

using Stops = std::vector<std::pair<double, std::size_t>>;  // a position, and its place in the file

/// Makes sorted longitudes run eastwards from the region's west edge. If they go all the way round, the first is
/// repeated at the end, and the result is true.
bool unroll(Stops& stops) {
    const double full_turn = stops[0].first + 360.0;
    std::erase_if(stops, [&](auto stop) { return stop.first > full_turn - 1e-3; });  // some files repeat columns
    if (stops.size() < 2) return false;
    const auto before = [&](std::size_t i) { return stops[i].first - stops[i - 1].first; };
    const double closing = full_turn - stops.back().first;
    std::size_t widest = 1;
    for (std::size_t i = 2; i < stops.size(); ++i) widest = before(i) > before(widest) ? i : widest;
    if (before(widest) > 4.0 * closing && before(widest) > 4.0 * before(widest > 1 ? widest - 1 : stops.size() - 1)) {
        for (std::size_t i = 0; i < widest; ++i) stops[i].first += 360.0;
        std::ranges::sort(stops);
        return false;
    }
    if (closing > 1.5 * std::max(before(1), before(stops.size() - 1))) return false;
    stops.emplace_back(full_turn, stops[0].second);
    return true;
}

EvenAxis::EvenAxis(const std::vector<double>& degrees, bool is_longitude) {
    Stops stops;
    for (std::size_t i = 0; i < degrees.size(); ++i) {
        if (std::abs(degrees[i]) > (is_longitude ? 1080.0 : 90.001)) {
            throw Error(is_longitude ? "its longitudes are not on Earth" : "its latitudes go beyond the poles");
        }
        if (!std::isnan(degrees[i])) stops.emplace_back(degrees[i], i);
    }
    std::ranges::sort(stops);
    const bool wraps = is_longitude && !stops.empty() && unroll(stops);
    if (stops.size() < 2) throw Error("its grid has no area");

    first = stops[0].first;
    const double span = stops.back().first - first;
    const double mean_step = span / static_cast<double>(stops.size() - 1);
    const auto before = [&](std::size_t i) {
        return i > 0 && i < stops.size() ? stops[i].first - stops[i - 1].first : 0.0;
    };
    double least_step = mean_step;
    bool is_even = true;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (before(i) < 1e-9) throw Error("it has the same longitude or latitude twice");
        least_step = std::min(least_step, before(i));
        is_even = is_even && std::abs(stops[i].first - first - mean_step * static_cast<double>(i)) < 0.01 * mean_step;
    }
    // Extra nodes keep the peaks, which would otherwise fall between the new ones.
    const double cells =
        std::round(span / (is_even ? mean_step : std::max(least_step / 2.0, std::min(mean_step, span / 2048.0))));
    step = span / cells;
    for (std::size_t node = 0, i = 1; static_cast<double>(node) < cells + (wraps ? 0 : 1); ++node) {
        const double position = is_even ? stops[node].first : first + step * static_cast<double>(node);
        while (i + 1 < stops.size() && stops[i].first < position) ++i;
        const double share = (position - stops[i - 1].first) / before(i);
        const bool in_hole = stops.size() > 3 && before(i) > 10.0 * std::max(before(i - 1), before(i + 1)) &&
                             share > 1e-4 && share < 1.0 - 1e-4;
        nodes.push_back({stops[i - 1].second, stops[i].second, in_hole ? no_data : static_cast<float>(share)});
    }
}

Field from_axes(const std::vector<double>& longitudes, const std::vector<double>& latitudes,
                const std::vector<float>& values) {
    const EvenAxis x(longitudes, true), y(latitudes, false);
    check_grid_size(std::ssize(x.nodes), std::ssize(y.nodes));
    Field field{{{x.first, y.first}, {x.step, y.step}, {x.nodes.size(), y.nodes.size()}}, {}};
    field.values.reserve(x.nodes.size() * y.nodes.size());
    for (const EvenAxis::Between& rows : y.nodes) {
        for (const EvenAxis::Between& columns : x.nodes) {
            field.values.push_back(rows.blend([&](std::size_t row) {
                return columns.blend([&](std::size_t column) { return values[row * longitudes.size() + column]; });
            }));
        }
    }
    return field;
}

Field from_reduced(const Nodes& nodes, const std::vector<float>& values) {
    std::map<double, std::pair<std::vector<double>, std::vector<float>>> given;
    for (std::size_t i = 0; i < values.size(); ++i) {
        given[nodes.latitudes[i]].first.push_back(nodes.longitudes[i]);
        given[nodes.latitudes[i]].second.push_back(values[i]);
    }
    std::vector<Field> rows;
    std::vector<double> latitudes;
    Grid widest;
    for (const auto& [latitude, row] : given) {
        if (row.first.size() < 3) continue;
        std::vector<float> twice = row.second;  // a field needs two rows
        twice.insert(twice.end(), row.second.begin(), row.second.end());
        rows.push_back(from_axes(row.first, {0.0, 1.0}, twice));
        latitudes.push_back(latitude);
        if (rows.back().grid.size.x > widest.size.x) widest = rows.back().grid;
    }
    check_grid_size(widest.size.x, std::ssize(rows));
    const std::vector<double> longitudes =
        evenly_spaced(widest.south_west_degrees.x, widest.node_degrees(widest.size.x - 1, 0).x, widest.size.x);
    std::vector<float> full;
    for (const Field& row : rows) {
        for (const double longitude : longitudes) full.push_back(row.at({longitude, 0.0}));
    }
    return from_axes(longitudes, latitudes, full);
}

}  // namespace

void check_grid_size(std::int64_t columns, std::int64_t rows) {
    const std::string grid = "its grid of " + std::to_string(columns) + " by " + std::to_string(rows) + " nodes ";
    if (columns < 2 || rows < 2) throw Error(grid + "has no area");
    if (columns > most_million_nodes * 1'000'000 / rows) {
        throw Error(grid + "is over the limit of 32 million; cut out a region");
    }
}

bool Nodes::has_place(std::size_t index) const {
    return std::abs(longitudes[index]) <= 720.0 && std::abs(latitudes[index]) <= 90.001;
}

bool Nodes::operator==(const Nodes& other) const {
    const auto same = [](double a, double b) { return a == b || std::abs(a - b) < 1e-5 || (a != a && b != b); };
    return kind == other.kind && size == other.size && std::ranges::equal(longitudes, other.longitudes, same) &&
           std::ranges::equal(latitudes, other.latitudes, same);
}

Field regridded(const Nodes& nodes, const std::vector<float>& values) {
    if (nodes.kind == Nodes::Kind::axes) return from_axes(nodes.longitudes, nodes.latitudes, values);
    if (nodes.kind == Nodes::Kind::reduced) return from_reduced(nodes, values);
    return std::move(regridded_curved(nodes, {&values})[0]);
}

Wind regridded(const Nodes& nodes, const std::vector<float>& east, const std::vector<float>& north) {
    if (nodes.kind != Nodes::Kind::curved) return {regridded(nodes, east), regridded(nodes, north)};
    std::vector<Field> fields = regridded_curved(nodes, {&east, &north});
    return {std::move(fields[0]), std::move(fields[1])};
}

std::vector<double> evenly_spaced(double first, double last, std::size_t count) {
    std::vector<double> result(count);
    for (std::size_t i = 0; i < count; ++i) {
        result[i] = glm::mix(first, last, static_cast<double>(i) / static_cast<double>(count - 1));
    }
    return result;
}

std::vector<float> in_rows(const std::vector<float>& values, glm::ivec2 size, long scanning_mode) {
    if ((scanning_mode & offset_rows) != 0) {
        throw Error("its scanning mode, " + std::to_string(scanning_mode) + ", shifts some rows by half a cell");
    }
    const int count = size.x * size.y;
    if (std::ssize(values) != count) {
        throw Error("it has " + std::to_string(values.size()) + " values for " + std::to_string(count) + " nodes");
    }
    const bool columns_first = (scanning_mode & by_column) != 0;
    const int length = columns_first ? size.y : size.x;
    std::vector<float> result(count);
    for (int i = 0; i < count; ++i) {
        const int line = i / length;
        const int along = (scanning_mode & back_and_forth) != 0 && line % 2 == 1 ? length - 1 - i % length : i % length;
        result[columns_first ? along * size.x + line : line * size.x + along] = values[i];
    }
    return result;
}

Nodes nodes_between(glm::dvec2 first_degrees, glm::dvec2 last_degrees, glm::ivec2 size, long scanning_mode) {
    const double sign = (scanning_mode & westwards) != 0 ? -1.0 : 1.0;
    if (sign * (last_degrees.x - first_degrees.x) <= 0.0) last_degrees.x += sign * 360.0;
    return {Nodes::Kind::axes, size, evenly_spaced(first_degrees.x, last_degrees.x, size.x),
            evenly_spaced(first_degrees.y, last_degrees.y, size.y)};
}

}  // namespace formats
