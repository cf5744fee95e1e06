#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <set>

#include "formats/wind/flows.hpp"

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

/// For comparing names: "250 hPa" is "250hpa".
std::string squashed(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '_'; });
    return lower_case(text);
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

/// Runs `work`, and puts the name of the file before the cause of any error.
template <class Work>
auto showing(const std::string& file_name, const Work& work) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        throw Error("Cannot show " + file_name + ": " + error.what());
    }
}

/// Half of a flow: metres per second, or the bearing in degrees towards which it goes.
Slice decode(const Source& source) {
    const Variable& variable = *source.variable;
    const bool is_angle = variable.role == Role::direction_from || variable.role == Role::direction_to;
    const char* wanted = is_angle ? "degree" : "m/s";
    const bool as_wanted = variable.units.empty() || variable.units == wanted;
    const std::optional<double> scale = as_wanted ? 1.0 : conversion(variable.units, wanted);
    // To UDUNITS an angle is a bare number, as are "1" and "%".
    if (!scale || (is_angle && !matches(variable.units, "|.*deg.*|rad.*|°"))) {
        throw Error("its " + variable.name + " is in '" + variable.units + "', which is not " +
                    (is_angle ? "an angle" : "a speed"));
    }
    Slice slice = variable.decode(source.step);
    for (float& value : slice.values) {
        value *= static_cast<float>(*scale);
        // No wind on Earth comes near this. Files use such numbers as 9999 to mark gaps without saying so.
        if (std::abs(value) > (is_angle ? 361.0f : 900.0f)) value = no_data;
        if (variable.role == Role::direction_from) value += 180.0f;
    }
    return slice;
}

/// A field that is given more than once must be the same each time, but for rounding.
Slice decode(const std::vector<Source>& sources) {
    Slice slice = decode(sources[0]);
    for (std::size_t i = 1; i < sources.size(); ++i) {
        const Slice again = decode(sources[i]);
        const auto agree = [](float a, float b) { return std::abs(a - b) < 0.05f || (std::isnan(a) && std::isnan(b)); };
        if (again.nodes == slice.nodes && std::ranges::equal(again.values, slice.values, agree)) continue;
        const auto named = [](const Source& source) {
            return source.variable->name + " in " + source.variable->file_name;
        };
        throw Error("two different fields have the same level and time (" + sources[0].when().time.text() +
                    "): " + named(sources[0]) + " and " + named(sources[i]));
    }
    return slice;
}

}  // namespace

struct WeatherFile::Contents {
    std::string name;
    std::vector<Variable> variables;
    std::vector<Flow> flows;

    const Flow& flow(const std::string& level) const {
        char* end = nullptr;
        const double number = std::strtod(level.c_str(), &end);
        const std::string wanted = squashed(level.empty()  ? "10 m"
                                            : *end == '\0' ? Level::pressure(number).name
                                                           : level);
        for (const Flow& each : flows) {
            if (squashed(each.level.name) == wanted) return each;
        }
        if (level.empty()) return flows.front();
        throw Error("--level: " + name + " has no wind at '" + level + "'. It has " + listed(levels()));
    }

    std::vector<std::string> levels() const {
        std::vector<std::string> names(flows.size());
        std::ranges::transform(flows, names.begin(), [](const Flow& each) { return each.level.name; });
        return names;
    }

    const Flow::Moment& moment(const std::string& level, int time_step) const {
        const std::vector<Flow::Moment>& moments = flow(level).moments;
        if (time_step >= 0 && time_step < std::ssize(moments)) return moments[time_step];
        std::vector<std::string> choices(moments.size());
        for (std::size_t i = 0; i < choices.size(); ++i) {
            choices[i] = std::to_string(i) + " (" + moments[i].first[0].when().time.text() + ")";
        }
        throw Error("--time-step: " + name + " has no step " + std::to_string(time_step) + ". It has " +
                    listed(choices));
    }
};

WeatherFile::WeatherFile(const std::vector<Path>& paths) {
    const auto all = std::make_shared<Contents>();
    std::vector<std::string> names;
    for (const Path& path : paths) {
        names.push_back(to_text(path));
        for (Variable& variable : showing(names.back(), [&] { return read_any_format(path); })) {
            variable.file_name = names.back();
            all->variables.push_back(std::move(variable));
        }
    }
    all->name = listed(names);
    all->flows = showing(all->name, [&] { return find_flows(all->variables); });
    contents = all;
}

std::vector<std::string> WeatherFile::levels() const {
    return contents->levels();
}

std::string WeatherFile::level(const std::string& wanted) const {
    return contents->flow(wanted).level.name;
}

std::vector<std::string> WeatherFile::times(const std::string& level) const {
    const Flow& flow = contents->flow(level);
    std::vector<std::string> names;
    for (const Flow::Moment& moment : flow.moments) {
        names.push_back(moment.first[0].when().time.text());
        if (flow.is_ensemble) names.back() += ", member " + brief(moment.first[0].variable->member.value_or(0.0));
    }
    return names;
}

std::vector<std::string> WeatherFile::overlays() const {
    std::set<std::string> scalars;
    for (const Variable& variable : contents->variables) {
        if (variable.role != Role::u && variable.role != Role::v && variable.problem.empty())
            scalars.insert(variable.name);
    }
    std::vector<std::string> names{"none", "speed", "power"};
    for (const std::string& name : names) scalars.erase(name);
    names.insert(names.end(), scalars.begin(), scalars.end());
    return names;
}

Wind WeatherFile::wind(const std::string& level, int time_step) const {
    const Flow::Moment& moment = contents->moment(level, time_step);
    const Variable& first = *moment.first[0].variable;
    const std::string& other_file = moment.second[0].variable->file_name;
    return showing(first.file_name + (other_file == first.file_name ? "" : " with " + other_file), [&] {
        return (first.role == Role::u ? wind_from_components : wind_from_bearings)(decode(moment.first),
                                                                                   decode(moment.second));
    });
}

Scalar WeatherFile::scalar(const std::string& name, const std::string& level, int time_step) const {
    const Source& wind = contents->moment(level, time_step).first[0];
    std::optional<Source> best;
    std::tuple<int, double, double, decltype(rank(wind))> least;
    std::string problem = "has no '" + name + "'";
    for (const Variable& variable : contents->variables) {
        const std::optional<int> unlike = mismatch(variable, squashed(name));
        if (!unlike || variable.role == Role::u || variable.role == Role::v) continue;
        if (!variable.problem.empty()) problem = "cannot show '" + name + "': " + variable.problem;
        for (Source source{&variable, 0}; variable.steps && source.step < variable.steps->size(); ++source.step) {
            const std::tuple distance(*unlike,
                                      std::abs(variable.level.height_metres - wind.variable->level.height_metres),
                                      std::abs(source.when().time.order - wind.when().time.order), rank(source));
            if (!best || distance < least) std::tie(best, least) = std::pair(source, distance);
        }
    }
    if (const Level& at = wind.variable->level; !best && squashed(name) == "power") {
        Field power = this->wind(level, time_step).speed();
        for (float& value : power.values) value = static_cast<float>(0.5 * at.density * value * value * value);
        return {"Power density at " + brief(at.density) + " kg/m³, " + at.name, "W/m²", std::move(power)};
    }
    if (!best) throw Error("--overlay: " + contents->name + " " + problem + ". Choose from " + listed(overlays()));
    const Variable& variable = *best->variable;
    std::string title = variable.description.empty() ? variable.name : variable.description;
    std::ranges::replace(title, '_', ' ');
    return showing(variable.file_name, [&] {
        const Slice slice = variable.decode(best->step);
        return Scalar{title + ", " + variable.level.name, variable.units, regridded(slice.nodes, slice.values)};
    });
}

}  // namespace formats
