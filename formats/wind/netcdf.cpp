// NetCDF 3 and 4: accounts for each dimension of an array as a place, a time, a level or a member, or refuses it.
#include "formats/wind/netcdf.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace formats::netcdf {

namespace {

constexpr double most_fields = 4e6;  // times by levels by members, in one array
constexpr double most_layers = 1e4;  // levels by members

using Steps = std::vector<Variable::Step>;

/// The best coordinate of that kind for `array`, among those that run only along the dimensions `free`.
const Array* coordinate_of(const File& file, const Array& array, const Dimensions& free, Axis axis) {
    const Array* found = nullptr;
    std::tuple<bool, bool, bool, bool, bool> most;
    for (auto [entry, end] = file.by_axis.equal_range(axis); entry != end; ++entry) {
        const Array& candidate = *entry->second;
        const Dimensions& needed = candidate.dimensions;
        const bool runs_along = !needed.empty() && std::ranges::all_of(needed, [&](const Dimension& each) {
            return std::ranges::find(free, each) != free.end();
        });
        const bool is_single = std::ranges::all_of(needed, [](const Dimension& each) { return each.length == 1; });
        // A lone time is the whole file's, whether an array names it or not.
        const bool is_files_time = axis == Axis::time && matches(candidate.name, "(valid_)?time");
        if (!runs_along && !(is_single && (array.names(candidate) || is_files_time))) continue;
        const std::tuple merit(runs_along, candidate.name == "valid_time",
                               matches(candidate.text("units"), ".* since .*"),
                               runs_along && candidate.name == needed[0].name, array.names(candidate));
        if (found == nullptr || merit > most) std::tie(found, most) = std::pair(&candidate, merit);
    }
    return found;
}

double seconds_in(const Array& axis, const std::string& units) {
    if (const auto seconds = conversion(units, "s")) return *seconds;
    throw Error("its " + axis.name + " is in '" + axis.text("units") + "', which is not a unit of time");
}

/// The times of `axis` along `along`, each put off by so many seconds. Nothing stands for a gap.
std::vector<std::optional<Time>> read_times(const Array& axis, const Dimensions& along,
                                            const std::vector<double>& delays) {
    const std::string units = axis.text("units");
    const auto since = parts(units, R"((\S+) +since +(.*))");
    const std::optional<Epoch> epoch =
        since.empty() ? std::nullopt : std::optional(Epoch(since[2], axis.text("calendar")));
    // UDUNITS has months of equal length, which is not what files mean.
    const double months = !epoch ? 0.0 : matches(since[1], "months?") ? 1.0 : matches(since[1], "years?") ? 12.0 : 0.0;
    const double seconds = epoch && months == 0.0 ? seconds_in(axis, since[1]) : 0.0;
    const bool is_digits = matches(units, "day as %Y%m%d.*|yyyymmdd") || (axis.name == "date" && units.empty());

    std::vector<std::optional<Time>> times;
    for (const double value : axis.read(along)) {
        const double delay = delays.empty() ? 0.0 : delays[times.size()];
        if (!(std::abs(value + delay) < 9e18)) {  // xarray's "not a time" is the least 64-bit number
            times.emplace_back();
        } else if (epoch) {
            times.emplace_back(epoch->plus(value * seconds + delay, value * months));
        } else if (is_digits) {
            const Epoch day(std::to_string(static_cast<long long>(value)), axis.text("calendar"));
            times.emplace_back(day.plus(86400.0 * glm::fract(value) + delay));
        } else {
            times.emplace_back(Time{false, value});
        }
    }
    return times;
}

/// The times of an array, which may run along several dimensions: the start of a forecast by its step.
struct Clock {
    Dimensions dimensions;
    std::shared_ptr<Steps> steps = std::make_shared<Steps>();
    std::vector<std::size_t> places;  // of each step, counting through the dimensions

    Clock(const File& file, const Dimensions& free, const Array* time, const Array* start, const Array* period) {
        // With a step along a dimension of its own, "time" is when the forecast starts.
        if (time != nullptr && period != nullptr && !period->dimensions.empty() &&
            !time->has(period->dimensions.back())) {
            start = std::exchange(time, nullptr);
        }
        double count = 1.0;
        for (const Dimension& dimension : free) {
            const auto runs_along = [&](const Array* axis) { return axis != nullptr && axis->has(dimension); };
            const bool is_bare =
                file.axis(dimension) == Axis::time && dimensions.empty() && time == nullptr && start == nullptr;
            if (!runs_along(time) && !runs_along(start) && !runs_along(period) && !is_bare) continue;
            dimensions.push_back(dimension);
            count *= static_cast<double>(dimension.length);
        }
        if (count > most_fields) throw Error("it is over the limit of 4 million times");

        std::vector<double> delays = period != nullptr ? period->read(dimensions) : std::vector<double>();
        if (period != nullptr && time == nullptr) {
            const double seconds = seconds_in(*period, period->text("units"));
            for (double& delay : delays) delay *= seconds;
        }
        std::vector<std::optional<Time>> times(static_cast<std::size_t>(count)), starts = times;
        if (start != nullptr) starts = read_times(*start, dimensions, {});
        const Array* text = file.find("Times");  // WRF's, which are exact where its XTIME is rounded
        if (text != nullptr && text->dimensions.size() == 2 && dimensions == Dimensions{text->dimensions[0]}) {
            std::ranges::transform(text->read_lines(), times.begin(), [](auto& line) { return Epoch(line).plus(0.0); });
        } else if (time != nullptr || start != nullptr) {
            times = time != nullptr ? read_times(*time, dimensions, {}) : read_times(*start, dimensions, delays);
        } else {
            for (std::size_t i = 0; i < times.size(); ++i)
                times[i] = Time{false, delays.empty() ? static_cast<double>(i) : delays[i]};
        }
        for (std::size_t i = 0; i < times.size(); ++i) {
            if (!times[i]) continue;
            if (!times[i]->dated && start != nullptr && dimensions.size() > 1)
                throw Error("its " + start->name + " has no dates");
            const double age = delays.empty() || std::isnan(delays[i]) ? 0.0 : delays[i];
            steps->push_back({*times[i], starts[i] ? starts[i]->order : -age});
            places.push_back(i);
        }
    }

    Position at(std::size_t step, Position position) const {
        for (std::size_t rest = places[step], i = dimensions.size(); i-- > 0; rest /= dimensions[i].length) {
            position[dimensions[i].name] = rest % dimensions[i].length;
        }
        return position;
    }
};

Level level_at(const Array* axis, const std::string& name, double value, bool is_ocean) {
    const auto text = [&](const char* attribute) { return axis != nullptr ? axis->text(attribute) : ""; };
    if (const auto hectopascals = conversion(text("units"), "hPa")) return Level::pressure(value * *hectopascals);
    const bool is_depth = matches(text("positive"), "down") || matches(name, ".*depth.*");
    if (const auto metres = conversion(text("units"), "m")) {
        return is_depth || value < 0.0 ? Level::under_water(std::abs(value) * *metres)
                                       : Level::above_ground(value * *metres);
    }
    // Most models number their levels from the top down.
    const bool rises = matches(text("positive"), "up") || matches(name, "bottom_top.*|num_metgrid_levels|s_rho|s_w");
    is_ocean = is_ocean || text("standard_name").starts_with("ocean_") || matches(name, "s_rho|s_w|.*depth.*");
    return Level::other(name, value, rises != is_ocean);
}

/// A dimension that an array's fields are counted along, with the value at each place. Either may be absent.
struct Choices {
    Dimension dimension{"", 1};
    const Array* axis = nullptr;
    std::vector<double> values;

    /// Takes the dimension out of `free`.
    Choices(const File& file, const Array& array, Dimensions& free, Axis kind)
        : axis(coordinate_of(file, array, free, kind)) {
        const auto found = std::ranges::find_if(free, [&](const Dimension& each) {
            return file.axis(each) == kind || (file.axis(each) == Axis::none && axis != nullptr && axis->has(each));
        });
        if (found != free.end()) {
            dimension = *found;
            free.erase(found);
        }
        // One that runs along some other dimension is only a label, such as the version of each time.
        if (axis != nullptr && !axis->has(dimension)) {
            const bool is_single = axis->dimensions.empty() || axis->dimensions[0].length == 1;
            if (!is_single || !array.names(*axis) || !dimension.name.empty()) axis = nullptr;
        }
        if (static_cast<double>(dimension.length) > most_layers)
            throw Error("its " + dimension.name + " is over the limit of 10,000");
        if (axis != nullptr) values = axis->read({dimension});
        while (values.size() < dimension.length) values.push_back(static_cast<double>(values.size()));
    }
    bool exists() const { return axis != nullptr || !dimension.name.empty(); }
};

using Clocks =
    std::map<std::tuple<std::string, const Array*, const Array*, const Array*>, std::shared_ptr<const Clock>>;

/// Adds a variable for each level and member of `array`. Arrays that have the same times share a clock.
void add_variables(const std::shared_ptr<const File>& file, const Array& array, Variable variable, Clocks& clocks,
                   std::vector<Variable>& variables) {
    const auto layout =
        std::make_shared<const Layout>(*file, array, variable.role == Role::u || variable.role == Role::v);
    Dimensions free = array.dimensions;
    for (const Dimension& dimension : layout->own) std::erase(free, dimension);
    const Choices levels(*file, array, free, Axis::level);
    // ERA5 has each time under just one of its "experiment versions": the final data, or the early release.
    const Choices versions(*file, array, free, Axis::version);
    const Choices members(*file, array, free, Axis::member);

    std::string names;
    for (const Dimension& dimension : free) names += dimension.name + "/";
    const Array* time = coordinate_of(*file, array, free, Axis::time);
    const Array* start = coordinate_of(*file, array, free, Axis::start_time);
    const Array* period = coordinate_of(*file, array, free, Axis::period);
    std::shared_ptr<const Clock>& clock = clocks[{names, time, start, period}];
    if (!clock) clock = std::make_shared<const Clock>(*file, free, time, start, period);
    for (const Dimension& dimension : free) {
        if (dimension.length == 1 || std::ranges::count(clock->dimensions, dimension) == 1) continue;
        throw Error("its " + array.name + " has a dimension, " + dimension.name +
                    ", that is not understood as a time, a level or an ensemble; cut the file down to one value of it");
    }
    const auto layers = static_cast<double>(levels.values.size() * members.values.size());
    if (layers > most_layers || layers * static_cast<double>(clock->places.size()) > most_fields) {
        throw Error("its " + array.name + " is over the limit of 10,000 levels and members, or 4 million fields");
    }
    if (clock->places.empty() || versions.values.empty()) throw Error("its " + array.name + " has no times");

    variable.steps = clock->steps;
    const bool is_ocean = variable.family.find("sea_water") != std::string::npos;
    for (std::size_t level = 0; level < levels.values.size(); ++level) {
        if (std::isnan(levels.values[level])) continue;
        const std::string& name = levels.axis != nullptr ? levels.axis->name : levels.dimension.name;
        const auto given =
            levels.exists() ? std::optional(level_at(levels.axis, name, levels.values[level], is_ocean)) : std::nullopt;
        variable.level = levels.dimension.name.empty() ? level_of(array, given) : *given;
        for (std::size_t member = 0; member < members.values.size(); ++member) {
            if (std::isnan(members.values[member])) continue;
            variable.member = members.values[member];
            const Position layer{{levels.dimension.name, level}, {members.dimension.name, member}};
            // Holding `file` keeps the layout's arrays alive.
            variable.decode = [file, layout, clock, layer, version = versions.dimension](std::size_t step) {
                Position position = clock->at(step, layer);
                Slice slice = layout->read(position);
                while (++position[version.name] < version.length) {
                    std::ranges::transform(slice.values, layout->read(position).values, slice.values.begin(),
                                           [](float final, float early) { return std::isnan(final) ? early : final; });
                }
                return slice;
            };
            variables.push_back(variable);
        }
    }
}

}  // namespace

}  // namespace formats::netcdf

std::vector<formats::Variable> formats::read_netcdf(const Path& path) {
    using namespace netcdf;
    const auto file = std::make_shared<const File>(path);
    std::vector<Variable> variables;
    Clocks clocks;
    for (auto [entry, end] = file->by_axis.equal_range(Axis::none); entry != end; ++entry) {
        const Array& array = *entry->second;
        Variable variable = describe(array);
        if (array.dimensions.size() < 2 && variable.role == Role::scalar) continue;
        try {
            if (!variable.problem.empty()) throw Error(variable.problem);
            add_variables(file, array, variable, clocks, variables);
        } catch (const Error& error) {  // which matters only if this array is wanted
            variable.problem = error.what();
            variables.push_back(variable);
        }
    }
    return variables;
}
