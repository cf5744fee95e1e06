#include <algorithm>
#include <cmath>
#include <date/date.h>
#include <fstream>
#include <regex>
#include <set>

#include "common/error.hpp"
#include "formats/wind/variable.hpp"
#include "formats/wind/wind.hpp"

namespace formats {

namespace {

std::vector<Variable> read_any_format(const Path& path) {
    if (!std::filesystem::exists(path)) throw Error("there is no such file");
    if (!std::filesystem::is_regular_file(path)) throw Error("it is not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error("it cannot be opened");
    std::string start(4096, '\0');
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    if (start.empty()) throw Error("it is empty");

    if (start.starts_with("\x89PNG")) return read_wind_png(path);
    if (start.starts_with("CDF") || start.starts_with("\x89HDF")) return read_netcdf(path);
    if (start.starts_with("\x1f\x8b") || start.starts_with("BZh") || start.starts_with("PK\x03")) {
        throw Error("it is compressed; unpack it first");
    }
    const std::size_t first = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    if (first != std::string::npos && (start[first] == '[' || start[first] == '{')) return read_grib2json(path);
    if (start.find("GRIB") != std::string::npos) return read_grib(path);  // a bulletin's heading may come first
    throw Error("it is not GRIB, NetCDF, grib2json's JSON or webgl-wind's PNG");
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 200;
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) text += (i == 0 ? "" : ", ") + names[i];
    return names.size() > most ? text + " and so on up to " + names.back() : text;
}

/// For comparing names: "250 hPa" is "250hpa".
std::string squashed(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '_'; });
    return lower_case(text);
}

float metres_per_second_in(const std::string& units) {
    static const std::regex spelling(
        R"((c|k|centi|kilo)?m(?:et(?:er|re)s?)?(?:/|per|\.)?([sh])[a-z]*(?:(?:\*\*|\^)?-1)?)");
    const std::string text = squashed(units);
    if (text.empty()) return 1.0f;
    if (text.starts_with("kn") || text.starts_with("kt")) return 1852.0f / 3600.0f;
    if (text == "mph") return 0.44704f;
    std::smatch part;
    if (!std::regex_match(text, part, spelling)) throw Error("its wind is in '" + units + "', which is not a speed");
    const float metres = !part[1].matched ? 1.0f : text[0] == 'c' ? 0.01f : 1000.0f;
    return part[2] == "h" ? metres / 3600.0f : metres;
}

/// How well a scalar answers to `wanted`: 0 is best, and nothing means not at all.
std::optional<int> mismatch(const Variable& variable, const std::string& wanted) {
    static const std::map<std::string, std::vector<std::set<std::string>>> usual_names = {
        {"temperature", {{"t", "2t", "t2m", "t2", "tas", "ta", "air", "temp", "temperature"}, {"sst", "thetao"}}},
        {"humidity", {{"r", "2r", "r2", "rh", "rhum", "hurs", "relativehumidity"}}},
        {"pressure", {{"prmsl", "msl", "slp", "psl", "mslet", "mslma", "pressurereducedtomsl"}, {"sp", "ps"}}}};
    const std::string name = squashed(variable.name);
    if (const auto usual = usual_names.find(wanted); usual != usual_names.end()) {
        for (std::size_t rank = 0; rank < usual->second.size(); ++rank) {
            if (usual->second[rank].contains(name)) return static_cast<int>(rank);
        }
        if (squashed(variable.description).find(wanted) != std::string::npos) return 9;
    }
    if (name == wanted) return 0;
    if (!wanted.empty() && squashed(variable.description) == wanted) return 1;
    return std::nullopt;
}

/// Orders steps and pairs them up: by the second where they have dates, and otherwise as they come.
long long time_key(const Variable& variable, std::size_t step) {
    const std::optional<Time> time = variable.step(step).time;
    return time ? std::llround(*time) : static_cast<long long>(step);
}

}  // namespace

struct WeatherFile::Contents {
    struct Moment {
        std::optional<Time> time;
        std::size_t east_step;
        std::size_t north_step;
    };
    /// The two components at one level, as places in `variables`, and the times that both have.
    struct Flow {
        Level level;
        std::size_t east;
        std::size_t north;
        std::vector<Moment> moments;
    };

    void pair_components();
    std::vector<std::string> levels() const;
    std::vector<std::string> times(const std::string& level) const;
    std::vector<std::string> scalars() const;
    std::vector<std::string> overlays() const;
    const Flow& flow(const std::string& level) const;
    const Moment& moment(const std::string& level, int time_step) const;
    Slice decode(const Variable& variable, std::size_t step) const;
    Wind wind(const std::string& level, int time_step) const;
    Scalar scalar(const std::string& name, const std::string& level, int time_step) const;

    std::string file_name;
    std::vector<Variable> variables;
    std::vector<Flow> flows;
};

WeatherFile::WeatherFile(const std::vector<Path>& paths) {
    Contents all;
    try {
        for (const Path& path : paths) {
            all.file_name = to_text(path);
            for (Variable& variable : read_any_format(path)) all.variables.push_back(std::move(variable));
        }
        all.pair_components();
    } catch (const std::runtime_error& error) {
        throw Error("Cannot show " + all.file_name + ": " + error.what());
    }
    contents = std::make_shared<const Contents>(std::move(all));
}

std::vector<std::string> WeatherFile::levels() const {
    return contents->levels();
}

std::vector<std::string> WeatherFile::times(const std::string& level) const {
    return contents->times(level);
}

std::vector<std::string> WeatherFile::overlays() const {
    return contents->overlays();
}

Wind WeatherFile::wind(const std::string& level, int time_step) const {
    return contents->wind(level, time_step);
}

Scalar WeatherFile::scalar(const std::string& name, const std::string& level, int time_step) const {
    return contents->scalar(name, level, time_step);
}

void WeatherFile::Contents::pair_components() {
    std::map<std::string, std::size_t> northward;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const Variable& variable = variables[i];
        if (variable.role == Role::northward) northward.emplace(variable.family + "\n" + variable.level.name, i);
    }
    std::set<std::string> levels_taken;
    bool any_eastward = false;
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const Variable& east = variables[i];
        if (east.role != Role::eastward) continue;
        any_eastward = true;
        const auto partner = northward.find(east.family + "\n" + east.level.name);
        if (partner == northward.end()) continue;
        const Variable& north = variables[partner->second];
        // Where a time comes more than once, as in an ensemble, the first is kept.
        std::map<long long, std::size_t> east_steps, north_steps;
        for (std::size_t step = 0; step < east.step_count; ++step) east_steps.emplace(time_key(east, step), step);
        for (std::size_t step = 0; step < north.step_count; ++step) north_steps.emplace(time_key(north, step), step);
        Flow flow{east.level, i, partner->second, {}};
        for (const auto& [key, step] : east_steps) {
            if (north_steps.contains(key)) flow.moments.push_back({east.step(step).time, step, north_steps[key]});
        }
        if (!flow.moments.empty() && levels_taken.insert(flow.level.name).second) flows.push_back(std::move(flow));
    }
    if (flows.empty()) {
        if (any_eastward) throw Error("it has no northward wind (V) at the level and time of its eastward wind (U)");
        if (!northward.empty()) throw Error("it has no eastward wind (U) to go with its northward wind (V)");
        throw Error("it has no eastward or northward wind" + (variables.empty() ? "" : ", only " + listed(scalars())));
    }
    std::stable_sort(flows.begin(), flows.end(), [](const Flow& a, const Flow& b) {
        return std::abs(a.level.height_metres) < std::abs(b.level.height_metres);
    });
}

std::vector<std::string> WeatherFile::Contents::levels() const {
    std::vector<std::string> names;
    names.reserve(flows.size());
    for (const Flow& each : flows) names.push_back(each.level.name);
    return names;
}

const WeatherFile::Contents::Flow& WeatherFile::Contents::flow(const std::string& level) const {
    char* end = nullptr;
    const double number = std::strtod(level.c_str(), &end);
    const std::string wanted = squashed(level.empty() ? "10 m" : *end == '\0' ? Level::pressure(number).name : level);
    for (const Flow& each : flows) {
        if (squashed(each.level.name) == wanted) return each;
    }
    if (level.empty()) return flows.front();
    throw Error("--level: " + file_name + " has no wind at '" + level + "'. It has " + listed(levels()));
}

std::string WeatherFile::level(const std::string& wanted) const {
    return contents->flow(wanted).level.name;
}

std::vector<std::string> WeatherFile::Contents::times(const std::string& level) const {
    std::vector<std::string> names;
    for (const Moment& each : flow(level).moments) {
        const date::sys_seconds time(std::chrono::seconds(std::llround(each.time.value_or(0.0))));
        names.push_back(each.time ? date::format("%F %R UTC", time) : "no date");
    }
    return names;
}

std::vector<std::string> WeatherFile::Contents::scalars() const {
    std::set<std::string> names;
    for (const Variable& variable : variables) {
        if (variable.role == Role::scalar) names.insert(variable.name);
    }
    return {names.begin(), names.end()};
}

std::vector<std::string> WeatherFile::Contents::overlays() const {
    std::vector<std::string> names = scalars();
    names.insert(names.begin(), {"none", "speed"});
    return names;
}

const WeatherFile::Contents::Moment& WeatherFile::Contents::moment(const std::string& level, int time_step) const {
    const std::vector<Moment>& moments = flow(level).moments;
    if (time_step >= 0 && time_step < std::ssize(moments)) return moments[time_step];
    std::vector<std::string> choices = times(level);
    for (std::size_t i = 0; i < choices.size(); ++i) choices[i] = std::to_string(i) + " (" + choices[i] + ")";
    throw Error("--time-step: " + file_name + " has no step " + std::to_string(time_step) + ". It has " +
                listed(choices));
}

Slice WeatherFile::Contents::decode(const Variable& variable, std::size_t step) const {
    try {
        Slice slice = variable.step(step).decode();
        const float scale = variable.role == Role::scalar ? 1.0f : metres_per_second_in(variable.units);
        for (float& value : slice.field.values) {
            value *= scale;
            // No wind on Earth comes near this. Files use such numbers as 9999 to mark gaps without saying so.
            if (std::isinf(value) || (variable.role != Role::scalar && std::abs(value) > 900.0f)) value = no_data;
        }
        return slice;
    } catch (const std::runtime_error& error) {
        throw Error("Cannot show " + file_name + ": " + error.what());
    }
}

Wind WeatherFile::Contents::wind(const std::string& level, int time_step) const {
    const Moment& when = moment(level, time_step);
    Slice u = decode(variables[flow(level).east], when.east_step);
    const Slice v = decode(variables[flow(level).north], when.north_step);
    const Grid grid = u.field.grid;
    Wind wind{std::move(u.field), v.field.resampled(grid)};  // on a staggered grid, V has nodes of its own
    for (std::size_t i = 0; i < u.x_axis_radians.size(); ++i) {
        const glm::vec2 x_axis(std::cos(u.x_axis_radians[i]), std::sin(u.x_axis_radians[i]));
        const glm::vec2 turned = wind.east.values[i] * x_axis + wind.north.values[i] * glm::vec2(-x_axis.y, x_axis.x);
        wind.east.values[i] = turned.x;
        wind.north.values[i] = turned.y;
    }
    return wind;
}

Scalar WeatherFile::Contents::scalar(const std::string& name, const std::string& level, int time_step) const {
    const double height_metres = flow(level).level.height_metres;
    const Variable* best = nullptr;
    std::pair<int, double> least;
    for (const Variable& variable : variables) {
        const std::optional<int> rank =
            variable.role == Role::scalar ? mismatch(variable, squashed(name)) : std::nullopt;
        if (!rank) continue;
        const std::pair distance(*rank, std::abs(variable.level.height_metres - height_metres));
        if (best == nullptr || distance < least) std::tie(best, least) = std::pair(&variable, distance);
    }
    if (best == nullptr)
        throw Error("--overlay: " + file_name + " has no '" + name + "'. Choose from " + listed(overlays()));
    const long long wanted = time_key(variables[flow(level).east], moment(level, time_step).east_step);
    std::size_t nearest = 0;
    for (std::size_t step = 1; step < best->step_count; ++step) {
        if (std::abs(time_key(*best, step) - wanted) < std::abs(time_key(*best, nearest) - wanted)) nearest = step;
    }
    std::string title = best->description.empty() ? best->name : best->description;
    std::replace(title.begin(), title.end(), '_', ' ');
    return {title + ", " + best->level.name, best->units, decode(*best, nearest).field};
}

}  // namespace formats
