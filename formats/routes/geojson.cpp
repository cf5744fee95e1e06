// Routes from GeoJSON (RFC 7946): each leg of each line is one.
#include <nlohmann/json.hpp>

#include "common/error.hpp"
#include "formats/routes/collector.hpp"
#include "formats/routes/headings.hpp"
#include "formats/text.hpp"

namespace formats {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_megabytes = 64;  // parsed, it takes ten times as much
constexpr std::size_t longest_name = 200;   // bytes. Each leg of a line has a copy

/// Null if there is none.
const Json& member(const Json& object, const char* key) {
    static const Json null;
    return object.contains(key) ? object.at(key) : null;
}

std::string text_of(const Json& value) {
    if (!value.is_string()) return value.is_number() ? value.dump() : "";
    const auto& text = value.get_ref<const std::string&>();
    std::size_t length = std::min(text.size(), longest_name);
    while ((text[length] & 0xC0) == 0x80) --length;  // not in the middle of a character
    return tidied(text.substr(0, length));
}

const Json::array_t& list_in(const Json& value, std::size_t least, const char* complaint) {
    if (!value.is_array() || value.size() < least) throw Error(complaint);
    return value.get_ref<const Json::array_t&>();
}

/// The first edition of GeoJSON let a file choose its coordinates, and GIS programs still do.
void check_coordinate_system(const Json& object) {
    const Json& system = member(object, "crs");
    const std::string name = text_of(member(member(system, "properties"), "name"));
    const std::string code = name.substr(name.find_last_of(":/") + 1);
    if (system.is_null() || code == "CRS84" || code == "4326" || code == "4258" || code == "4269") return;
    throw Error("its GeoJSON is in the coordinate system '" + name +
                "'; convert it with: ogr2ogr -t_srs EPSG:4326 new.geojson old.geojson");
}

Place place_at(const Json& position) {
    list_in(position, 2, "a position is not a list of two numbers");
    if (!position[0].is_number() || !position[1].is_number()) throw Error("a position is not a list of two numbers");
    const glm::dvec2 lon_lat(position[0].get<double>(), position[1].get<double>());
    if (std::abs(lon_lat.x) <= 360.0 && std::abs(lon_lat.y) <= 90.0) return {"", lon_lat};
    throw Error(position[0].dump() + ", " + position[1].dump() + " is not a longitude and then a latitude, in degrees");
}

struct Feature {
    std::vector<Place> points;
    std::vector<std::vector<Place>> lines;
    std::string name, from, to, count;

    explicit Feature(const Json& object) {
        check_coordinate_system(object);
        const Json& geometry = member(object, "type") == "Feature" ? member(object, "geometry") : object;
        if (member(geometry, "type") == "GeometryCollection") {
            for (const Json& part : list_in(member(geometry, "geometries"), 1, "it has no geometry")) add(part);
        } else {
            add(geometry);
        }
        Headings keys;
        std::vector<std::string> values;
        for (const auto& property : member(object, "properties").items()) {
            keys.push_back(property.key());
            values.push_back(text_of(property.value()));
        }
        const auto value = [&](Column column) { return column ? values[*column] : ""; };
        name = value(column_called(keys, "name"));
        count = value(column_called(keys, "count"));
        const bool graph = column_called(keys, "target").has_value();  // or else a "source" is a credit
        from = value(name_column(keys, 0, graph ? " source " : ""));
        to = value(name_column(keys, 1, " target "));
    }

    void add(const Json& geometry) {
        check_coordinate_system(geometry);
        const std::string type = text_of(member(geometry, "type"));
        const Json& coordinates = member(geometry, "coordinates");
        if (type == "Point") {
            points.push_back(place_at(coordinates));
        } else if (type == "MultiPoint") {
            for (const Json& point : list_in(coordinates, 1, "it has no points")) points.push_back(place_at(point));
        } else if (type == "LineString") {
            add_line(coordinates);
        } else if (type == "MultiLineString") {
            for (const Json& line : list_in(coordinates, 1, "it has no lines")) add_line(line);
        } else {
            throw Error(type.empty() ? "it has no GeoJSON geometry" : "it is a " + type + ", not a GeoJSON line");
        }
    }

    void add_line(const Json& positions) {
        std::vector<Place>& line = lines.emplace_back();
        for (const Json& position : list_in(positions, 2, "a line needs two positions"))
            line.push_back(place_at(position));
    }
};

Json parse_json(std::string_view text) {
    if (text.size() > most_megabytes << 20)
        throw Error("it is over the limit of " + std::to_string(most_megabytes) + " MB for GeoJSON; save it as CSV");
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        throw Error("it is not whole GeoJSON: " + json_cause(error));
    }
}

}  // namespace

Network parse_geojson(std::string_view text) {
    const Json root = parse_json(text);
    check_coordinate_system(root);
    Collector collector;
    std::vector<Feature> features;
    if (member(root, "type") == "FeatureCollection") {
        std::size_t number = 0;
        for (const Json& object : list_in(member(root, "features"), 1, "its GeoJSON has no features")) {
            if (!collector.attempt("feature", ++number, [&] { features.emplace_back(object); })) break;
        }
    } else {
        features.emplace_back(root);
    }

    std::map<std::pair<double, double>, std::string> names;  // a point names the ends that lie on it
    for (const Feature& feature : features) {
        for (const Place& point : feature.points) {
            names[{point.lon_lat.x, point.lon_lat.y}] = feature.name;
            collector.add_place({feature.name, point.lon_lat});
        }
    }
    for (Feature& feature : features) {
        if (feature.lines.empty()) continue;
        feature.lines.front().front().name = feature.from;
        feature.lines.back().back().name = feature.to;
        for (std::vector<Place>& line : feature.lines) {
            for (std::size_t i = 0; i < line.size(); ++i) {
                const auto named = names.find({line[i].lon_lat.x, line[i].lon_lat.y});
                if (named != names.end() && !named->second.empty()) line[i].name = named->second;
                if (i > 0) collector.add_route(line[i - 1], line[i], feature.count, feature.name);
            }
        }
    }
    return std::move(collector.network);
}

}  // namespace formats
