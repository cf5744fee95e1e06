// Where a NetCDF array's nodes are: by longitudes and latitudes, or by x and y on a map.
#include <algorithm>
#include <array>
#include <cmath>

#include "formats/wind/netcdf.hpp"

namespace formats::netcdf {

namespace {

/// WRF and ROMS keep u and v on the sides of their cells, along dimensions that are one longer or shorter than those
/// of the middles. Gives the dimension of `array` that is `wanted`, or is staggered from it.
std::optional<Dimension> counterpart(const Array& array, const Dimension& wanted) {
    if (array.has(wanted)) return wanted;
    const auto from_middle = [](const Dimension& dimension) {
        const auto part = parts(dimension.name, "(.*)_(stag|rho|u|v)");
        const int extra = dimension.name.ends_with("_stag") ? 1 : matches(dimension.name, "xi_u|eta_v") ? -1 : 0;
        return std::pair(part.empty() ? dimension.name : part[1], dimension.length - extra);
    };
    const auto found = std::ranges::find(array.dimensions, from_middle(wanted), from_middle);
    return found == array.dimensions.end() ? std::nullopt : std::optional(*found);
}

bool lies_on(const Array* array, const Dimensions& plane) {
    return array != nullptr && counterpart(*array, plane[0]) && counterpart(*array, plane[1]);
}

/// Reads an array that lies on `plane`. Where it is staggered, each value is the mean of the two beside it.
std::vector<double> read_on(const Array& array, const Dimensions& plane, const Position& position,
                            const std::function<double(double)>& change = std::identity()) {
    const Dimensions own{*counterpart(array, plane[0]), *counterpart(array, plane[1])};
    std::vector<double> given = array.read(own, position);
    std::ranges::transform(given, given.begin(), change);
    if (own == plane) return given;
    const auto beside = [&](int axis, std::size_t i) {
        const std::size_t has = own[axis].length, needs = plane[axis].length;
        return std::array{has < needs && i > 0 ? i - 1 : i, has > needs ? i + 1 : std::min(i, has - 1)};
    };
    std::vector<double> values(plane[0].length * plane[1].length);
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const std::size_t row : beside(0, i / plane[1].length)) {
            for (const std::size_t column : beside(1, i % plane[1].length))
                values[i] += given[row * own[1].length + column] / 4.0;
        }
    }
    return values;
}

/// How many of `wanted` make one of the array's units, if it has any.
std::optional<double> scale_to(const Array& array, const char* wanted) {
    const std::string units = array.text("units");
    if (units.empty()) return std::nullopt;
    if (matches(wanted, "degree") && matches(units, "(decimal.)?deg(rees?)?.?(e|east|n|north|lon.*|lat.*)?"))
        return 1.0;
    if (const auto scale = conversion(units, wanted)) return scale;
    throw Error("its " + array.name + " is in '" + units + "', which is not understood");
}

/// A CF grid mapping, as PROJ takes it. False eastings and northings are in the units of x and y.
std::string projection_of(const Array& mapping, double metres_per_unit) {
    static const std::map<std::string, std::string> methods = {
        {"albers_conical_equal_area", "aea"},
        {"azimuthal_equidistant", "aeqd"},
        {"lambert_azimuthal_equal_area", "laea"},
        {"lambert_conformal_conic", "lcc"},
        {"lambert_cylindrical_equal_area", "cea"},
        {"mercator", "merc"},
        {"polar_stereographic", "stere"},
        {"rotated_latitude_longitude", "ob_tran +o_proj=longlat"},
        {"stereographic", "stere"},
        {"transverse_mercator", "tmerc"}};
    const std::string name = mapping.text("grid_mapping_name");
    const bool is_rotated = name.starts_with("rotated_lat");
    const auto radius = mapping.number(mapping.number("earth_radius") ? "earth_radius" : "semi_major_axis");
    for (const char* attribute : {"crs_wkt", "spatial_ref", "proj4", "proj4_string"}) {
        // A PROJ string is no part of CF, and is wanted only if CF's own attributes leave something out.
        const std::string whole = mapping.text(attribute);
        const bool is_wanted = *attribute != 'p' || !radius || !methods.contains(name);
        if (!is_rotated && is_wanted && !whole.empty()) return whole;
    }
    if (name == "latitude_longitude") return "+proj=longlat +datum=WGS84";
    if (!methods.contains(name)) throw Error("its grid_mapping, '" + name + "', is not understood");

    std::string text = "+proj=" + methods.at(name);
    const auto put = [&](const std::string& key, double value) { text += " +" + key + "=" + std::to_string(value); };
    /// Takes the first of these attributes that is there.
    const auto take = [&](const char* key, std::initializer_list<const char*> attributes, bool is_needed = false,
                          double scale = 1.0, double offset = 0.0) {
        for (const char* attribute : attributes) {
            if (const auto value = mapping.number(attribute)) return put(key, *value * scale + offset);
        }
        if (is_needed) throw Error("its grid_mapping, " + name + ", has no " + attributes.end()[-1]);
    };
    if (is_rotated) {
        take("o_lat_p", {"grid_north_pole_latitude"}, true);
        take("lon_0", {"grid_north_pole_longitude"}, true, 1.0, 180.0);
        take("o_lon_p", {"north_pole_grid_longitude"});
        return text + " +datum=WGS84";
    }
    const bool is_cylinder = matches(name, "mercator|.*cylindrical.*");
    take("lon_0",
         {"straight_vertical_longitude_from_pole", "longitude_of_central_meridian", "longitude_of_projection_origin"},
         true);
    take("lat_0", {"latitude_of_projection_origin"}, !is_cylinder);
    take("k_0", {"scale_factor_at_projection_origin", "scale_factor_at_central_meridian"});
    take("x_0", {"false_easting"}, false, metres_per_unit);
    take("y_0", {"false_northing"}, false, metres_per_unit);
    take("pm", {"longitude_of_prime_meridian"});
    const bool is_cone = matches(name, ".*conic.*");
    // PROJ takes the pole from the sign of lat_ts, which some maps of the Antarctic leave off.
    const bool is_unsigned = name == "polar_stereographic" && mapping.number("standard_parallel") > 0.0 &&
                             mapping.number("latitude_of_projection_origin") < 0.0;
    take(is_cone ? "lat_1" : "lat_ts", {"standard_parallel"}, is_cone, is_unsigned ? -1.0 : 1.0);
    if (is_cone) put("lat_2", mapping.numbers("standard_parallel").back());

    if (!radius) return text + " +ellps=WGS84";
    const double metres = *radius < 1e4 ? 1000.0 : 1.0;  // older THREDDS servers give kilometres
    put("a", *radius * metres);
    if (mapping.number("inverse_flattening") > 0.0) {
        take("rf", {"inverse_flattening"});
    } else {
        take("b", {"semi_minor_axis"}, false, metres);
    }
    return text;
}

/// Some files give a place for each node of a plain longitude-latitude grid. That needs no resampling.
void straighten(Nodes& nodes) {
    const auto width = static_cast<std::size_t>(nodes.size.x);
    for (std::size_t i = 0; i < nodes.longitudes.size(); ++i) {
        const glm::dvec2 straight(nodes.longitudes[i % width], nodes.latitudes[i - i % width]);
        if (!nodes.has_place(i) || glm::distance(nodes.place(i), straight) > 1e-5) return;
    }
    for (int row = 0; row < nodes.size.y; ++row) nodes.latitudes[row] = nodes.latitudes[row * width];
    nodes.longitudes.resize(width);
    nodes.latitudes.resize(nodes.size.y);
    nodes.kind = Nodes::Kind::axes;
}

const Array* mapping_of(const File& file, const Array& array) {
    const std::string text = array.text("grid_mapping");
    return file.find(text.substr(0, text.find(':')));
}

}  // namespace

Layout::Layout(const File& file, const Array& array, bool is_component) : data(&array) {
    if (!find_places(file)) find_projection(file);
    own = {*counterpart(array, plane[0]), *counterpart(array, plane[1])};
    const bool is_plain = longitude != nullptr && longitude->dimensions.size() == 1;
    if (!is_component || is_plain || !follows_grid(file, array)) return;

    const Array* x = file.coordinate(plane[1]);
    const std::vector<double> positions = x != nullptr ? x->read({plane[1]}) : std::vector<double>();
    const bool falls =
        positions.size() > 1 ? positions[1] < positions[0] : array.number("grib_iscansnegatively") == 1.0;
    x_direction = falls ? -1 : 1;
    for (const Array* given : {file.find("angle"), file.find("ANGLE")}) {
        // One that is measured some other way is left aside, since the places of the nodes tell the same.
        if (lies_on(given, plane) && !matches(given->text("long_name"), "(.* )?(north|clockwise).*")) angle = given;
    }
    if (lies_on(file.find("COSALPHA"), plane) && lies_on(file.find("SINALPHA"), plane)) {
        cosine = file.find("COSALPHA");
        sine = file.find("SINALPHA");
    }
}

bool Layout::find_places(const File& file) {
    // On a rotated grid, axes that are called longitude and latitude are not the Earth's.
    const Array* mapping = mapping_of(file, *data);
    const bool is_rotated = mapping != nullptr && mapping->text("grid_mapping_name").starts_with("rotated");
    const auto best = [&](Axis axis) {
        const Array* found = nullptr;
        std::tuple<bool, bool, std::size_t> most;
        for (auto [entry, end] = file.by_axis.equal_range(axis); entry != end; ++entry) {
            const Array& candidate = *entry->second;
            const Dimensions& needed = candidate.dimensions;
            const auto is_near = [&](const Dimension& each) { return each.length == 1 || counterpart(*data, each); };
            if (needed.size() < (is_rotated ? 2 : 1) || !std::ranges::all_of(needed, is_near)) continue;
            const bool is_own = std::ranges::all_of(needed, [&](const Dimension& each) { return data->has(each); });
            const std::tuple merit(is_own, data->names(candidate), needed.size());
            if ((is_own || needed.size() > 1) && (found == nullptr || merit > most))
                std::tie(found, most) = std::pair(&candidate, merit);
        }
        return found;
    };
    const Array *east = best(Axis::longitude), *north = best(Axis::latitude);
    if (east == nullptr || north == nullptr) return false;
    if (east->dimensions.size() == 1 && north->dimensions.size() == 1) {
        if (east->dimensions == north->dimensions) {
            throw Error("its " + data->name + " is an unstructured list of places, along " + east->dimensions[0].name +
                        "; put it on a longitude-latitude grid first");
        }
        plane = {north->dimensions[0], east->dimensions[0]};
    } else {
        std::ranges::copy_if(east->dimensions, std::back_inserter(plane),
                             [&](const Dimension& each) { return each.length > 1 && file.axis(each) != Axis::time; });
        if (plane.size() != 2 || !north->has(plane[0]) || !north->has(plane[1])) return false;
        const auto is = [&](int i, Axis a, Axis b) { return file.axis(plane[i]) == a || file.axis(plane[i]) == b; };
        if (is(0, Axis::x, Axis::longitude) || is(1, Axis::y, Axis::latitude)) std::swap(plane[0], plane[1]);
    }
    longitude = east;
    latitude = north;
    return true;
}

void Layout::find_projection(const File& file) {
    const Array *x = nullptr, *y = nullptr, *mapping = mapping_of(file, *data);
    for (const Dimension& dimension : data->dimensions) {
        const Axis axis = file.axis(dimension);
        if (axis == Axis::x || axis == Axis::longitude) x = file.coordinate(dimension);
        if (axis == Axis::y || axis == Axis::latitude) y = file.coordinate(dimension);
    }
    if (x == nullptr || y == nullptr || mapping == nullptr) {
        throw Error("its " + data->name + " has no longitudes and latitudes, and no grid_mapping with x and y");
    }
    plane = {y->dimensions[0], x->dimensions[0]};
    const bool is_angular = matches(mapping->text("grid_mapping_name"), ".*latitude_longitude");
    const char* unit = is_angular ? "degree" : "m";
    const std::optional<double> x_scale = scale_to(*x, unit), y_scale = scale_to(*y, unit);
    map = {projection_of(*mapping, x_scale.value_or(1.0)), x->read({plane[1]}), y->read({plane[0]})};
    if (!is_angular && !(x_scale && y_scale) && map.projection.starts_with('+')) {
        throw Error("its " + x->name + " and " + y->name + " have no units");
    }
    for (double& position : map.x) position *= x_scale.value_or(1.0);
    for (double& position : map.y) position *= y_scale.value_or(1.0);
    if (x_scale && !is_angular) map.metres_per_unit = 1.0;
}

Nodes Layout::read_nodes(const Position& position) const {
    if (longitude == nullptr) return projected_nodes(map);
    const bool is_plain = longitude->dimensions.size() == 1;
    const auto degrees = [&](const Array& array) {
        std::vector<double> values = array.read(is_plain ? array.dimensions : plane, position);
        const double scale = scale_to(array, "degree").value_or(1.0);
        for (double& value : values) value *= scale;
        if (std::ranges::count(values, values[0]) == std::ssize(values))
            throw Error("its " + array.name + " is the same at every node");
        return values;
    };
    return {is_plain ? Nodes::Kind::axes : Nodes::Kind::curved,
            {plane[1].length, plane[0].length},
            degrees(*longitude),
            degrees(*latitude)};
}

Slice Layout::read(const Position& position) const {
    check_grid_size(static_cast<std::int64_t>(plane[1].length), static_cast<std::int64_t>(plane[0].length));
    Slice slice{read_nodes(position), {}, x_direction};
    const std::vector<double>& longitudes = slice.nodes.longitudes;
    if (slice.nodes.kind == Nodes::Kind::curved && x_direction * wrap_degrees(longitudes[1] - longitudes[0]) >= 0.0) {
        straighten(slice.nodes);
    }
    std::ranges::transform(read_on(*data, plane, position), std::back_inserter(slice.values), value_or_gap);

    std::vector<double> sines;
    if (const std::optional<double> degrees = angle != nullptr ? scale_to(*angle, "degree") : std::nullopt) {
        const double radians = glm::radians(*degrees);
        slice.x_axis_radians = read_on(*angle, plane, position, [&](double a) { return std::cos(a * radians); });
        sines = read_on(*angle, plane, position, [&](double a) { return std::sin(a * radians); });
    } else if (cosine != nullptr) {
        slice.x_axis_radians = read_on(*cosine, plane, position);
        sines = read_on(*sine, plane, position);
    }
    for (std::size_t i = 0; i < sines.size(); ++i)
        slice.x_axis_radians[i] = std::atan2(sines[i], slice.x_axis_radians[i]);
    return slice;
}

}  // namespace formats::netcdf
