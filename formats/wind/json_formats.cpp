// The two formats made for web pages: grib2json's, and webgl-wind's PNG with its JSON.
#include <cmath>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/pictures/pictures.hpp"
#include "formats/wind/variable.hpp"

namespace formats {

namespace {

using Json = nlohmann::json;

/// Runs `work`, and turns the JSON library's complaints into ours.
template <class Work>
auto expecting(const std::string& form, const Work& work) {
    try {
        return work();
    } catch (const Json::exception& error) {
        throw Error("it is not " + form + ": " + json_cause(error));
    }
}

/// The library would cast any number at all to an int, however large.
int whole_number(const Json& object, const std::string& key, std::optional<int> if_absent = {}) {
    if (if_absent && !object.contains(key)) return *if_absent;
    const double number = object.at(key);
    if (std::abs(number) > std::numeric_limits<int>::max() || number != std::floor(number)) {
        throw Error("its " + key + " is " + object.at(key).dump() + ", which is too large or not a whole number");
    }
    return static_cast<int>(number);
}

Level level_of(const Json& header) {
    const double value = header.value("surface1Value", 0.0);
    switch (const int type = whole_number(header, "surface1Type", 1)) {  // GRIB's code table 4.5
        case 1:
        case 101:
            return {};
        case 100:
            return Level::pressure(value / 100.0);
        case 103:
            return Level::above_ground(value);
        case 160:
            return Level::under_water(value);
        default:
            return Level::other("type " + std::to_string(type), value == 0.0 ? std::nullopt : std::optional(value));
    }
}

Variable describe(const Json& header) {
    const int category = whole_number(header, "parameterCategory");
    const int number = whole_number(header, "parameterNumber");
    Variable variable;
    variable.name = std::to_string(category) + "." + std::to_string(number);
    variable.description = header.value("parameterNumberName", "");
    variable.units = header.value("parameterUnit", "");
    if (matches(variable.units, R"(m[ .]s-1|m s\*\*-1)")) variable.units = "m/s";
    if (matches(variable.units, "deg|degree.true")) variable.units = "degree";
    variable.level = level_of(header);
    // Files written by hand often put currents in the wind's category.
    variable.set_grib2_role(category == 2 ? 0 : whole_number(header, "discipline", 0), category, number);
    if (!variable.description.empty()) variable.name = lower_case(variable.description);
    Variable::Step step;
    if (header.contains("refTime")) {
        const Epoch start(header["refTime"].get<std::string>());
        step = {start.plus(3600.0 * header.value("forecastTime", 0.0)), start.plus(0.0).order};
    }
    variable.set_only_step(step);
    return variable;
}

Slice decode(const Json& record) {
    const Json& header = record.at("header");
    if (whole_number(header, "gridDefinitionTemplate", 0) != 0) {
        throw Error("its grid is not one of longitudes and latitudes; open the GRIB file that it was made from");
    }
    const std::int64_t columns = whole_number(header, "nx");
    const std::int64_t rows = whole_number(header, "ny");
    check_grid_size(columns, rows);
    const long mode = whole_number(header, "scanMode", 0);
    const glm::dvec2 first(header.at("lo1").get<double>(), header.at("la1").get<double>());
    // Files written by hand often give the last node or the spacing, but not both.
    const auto last = [&](const char* node, const char* spacing, double start, double count) {
        return header.contains(node) ? header[node].get<double>() : start + count * header.at(spacing).get<double>();
    };
    const glm::dvec2 steps(static_cast<double>((mode & westwards) != 0 ? 1 - columns : columns - 1),
                           static_cast<double>((mode & northwards) != 0 ? rows - 1 : 1 - rows));
    const glm::dvec2 end(last("lo2", "dx", first.x, steps.x), last("la2", "dy", first.y, steps.y));
    std::vector<float> values;
    for (const Json& value : record.at("data")) {
        values.push_back(value.is_null() || value == "NaN" ? no_data : value_or_gap(value.get<double>()));
    }
    return {nodes_between(first, end, {columns, rows}, mode), in_rows(values, {columns, rows}, mode)};
}

std::vector<Variable> read_picture(const Path& picture, const Json& about) {
    const Image image = formats::read_picture(picture, {.most_megapixels = most_million_nodes, .numbers = true});
    const glm::ivec2 size(whole_number(about, "width", image.size.x), whole_number(about, "height", image.size.y));
    if (image.size != size) throw Error("the picture is not the size that its JSON gives");
    check_grid_size(size.x, size.y);
    // The last row is one short of the South Pole, unless the picture has a row to spare for it.
    const double south = size.y == size.x / 2 + 1 ? -90.0 : 180.0 / size.y - 90.0;
    const Nodes nodes = nodes_between({-180.0, 90.0}, {180.0 - 360.0 / size.x, south}, size, 0);
    std::vector<Variable> variables(2);
    for (const int channel : {0, 1}) {
        Variable& variable = variables[channel];
        variable.name = channel == 0 ? "u" : "v";
        variable.set_grib2_role(0, 2, 2 + channel);
        variable.set_only_step({about.contains("date") ? Epoch(about["date"].get<std::string>()).plus(0.0) : Time{}});
        const float least = about.at(variable.name + "Min");
        const float most = about.at(variable.name + "Max");
        std::vector<float> values;
        values.reserve(image.pixels.size());
        for (const glm::u8vec4 pixel : image.pixels) {
            values.push_back(pixel.a == 0 ? no_data
                                          : glm::mix(least, most, static_cast<float>(pixel[channel]) / 255.0f));
        }
        variable.decode = [slice = Slice{nodes, std::move(values)}](std::size_t) { return slice; };
    }
    return variables;
}

}  // namespace

std::vector<Variable> read_grib2json(const Path& path) {
    return expecting("JSON as grib2json or webgl-wind writes it", [&] {
        const auto records = std::make_shared<const Json>(Json::parse(read_file(path, 256)));
        if (records->contains("uMin")) return read_wind_png(Path(path).replace_extension(".png"));
        std::vector<Variable> variables;
        std::map<std::pair<std::string, std::string>, double> undated;  // such records play in the order they come
        for (const Json& record : records->get_ref<const Json::array_t&>()) {
            Variable& variable = variables.emplace_back(describe(record.at("header")));
            if (!variable.steps->front().time.dated) {
                variable.set_only_step({{false, undated[{variable.name, variable.level.name}]++}});
            }
            // Holding `records` keeps `record` alive.
            variable.decode = [records, &record](std::size_t) {
                return expecting("JSON as grib2json writes it", [&] { return decode(record); });
            };
        }
        return variables;
    });
}

std::vector<Variable> read_wind_png(const Path& path) {
    const Path about = Path(path).replace_extension(".json");
    if (!std::filesystem::exists(about)) {
        throw Error("a wind picture needs " + to_text(about.filename()) + " beside it, with uMin, uMax, vMin and vMax");
    }
    return expecting("a picture with JSON as webgl-wind writes it",
                     [&] { return read_picture(path, Json::parse(read_file(about, 1))); });
}

}  // namespace formats
