// What an array is, by its CF attributes or else by the names that models and converters are known to use.
#include <algorithm>
#include <array>
#include <regex>

#include "formats/wind/netcdf.hpp"

namespace formats::netcdf {

namespace {

struct AxisNames {
    Axis axis;
    const char *standard, *customary;
};
constexpr std::array<AxisNames, 10> axis_names{{
    {Axis::longitude, "longitude", "(nav_|x|geo)?lon(g|gitude)?(_(rho|u|v|m|\\d))?"},
    {Axis::latitude, "latitude", "(nav_|x|geo)?lat(itude)?(_(rho|u|v|m|\\d))?"},
    {Axis::x, "projection_x_coordinate|grid_longitude", R"(n?x[c\d]?|n?i|(x|xi)_\w+|s?rlon|west_east.*|easting)"},
    {Axis::y, "projection_y_coordinate|grid_latitude", R"(n?y[c\d]?|n?j|(y|eta)_\w+|s?rlat|south_north.*|northing)"},
    {Axis::start_time, "forecast_reference_time", R"((forecast_)?(ref|reference|init|initial)_?time\d*)"},
    {Axis::period, "forecast_period", R"(step|lead_?(time)?|forecast_?(period|hour)|time\d*_?offset\d*)"},
    {Axis::time, "time", R"((\w+_)?time(s|\d|_counter)?|t|date|month)"},
    {Axis::member, "realization", R"(number|realization|(ens|ensemble|member)(_?(member|id))?\d*)"},
    {Axis::version, "expver", "expver"},
    {Axis::level, "air_pressure|height|depth|altitude|model_level_number|(atmosphere|ocean)_.*_coordinate.*",
     R"(.*(lev|depth|height|isobaric|pres|alt|layer|hybrid|sigma|bottom_top).*|z|s_rho|s_w)"},
}};

void find_component(const Array& array, Variable& variable) {
    const auto standard = parts(array.text("standard_name"),
                                "((?:surface_|geostrophic_|baroclinic_)*)(?:grid_)?(sea_water_)?"
                                "(eastward|northward|x|y)_(wind|(?:sea_water_)?velocity.*)");
    const auto customary =
        parts(variable.name, R"((?:water_|wind_|\d+m?_?)?([uv])(?:_?\d+m?|_?wi?nd(?:_?\d+m?)?|grd.*|)"
                             R"(as?|o|gos|curr?|vel|comp|\1|[-_]component_of_(?:wind|current)(?!_gust).*)?)"
                             "(?:_sur)?(?:_eastward|_northward)?");
    const auto plain = parts(variable.name, R"((eastward|northward|x|y)_wind(?:_\d+m|_[mp]l)?)");
    const auto described =
        parts(variable.description, R"((?:\d+[ -]met(?:re|er) (?:above ground )?)?)"
                                    "(eastward|northward|zonal|meridional|u|v) wind(?: speed| component)?");
    const auto& named = !customary.empty() ? customary : !plain.empty() ? plain : described;
    if (standard.empty() && named.empty()) return;
    variable.role = matches(standard.empty() ? named[1] : standard[3], "eastward|zonal|x|u") ? Role::u : Role::v;
    if (!standard.empty()) variable.family = standard[1] + standard[2] + standard[4];
    static const std::regex marks("east|north|zonal|meridional|[uvxy]");
    variable.stem = std::regex_replace(lower_case(standard.empty() ? named[0] : variable.name), marks, "*");
}

void find_speed_or_direction(const Array& array, Variable& variable) {
    const std::string standard = array.text("standard_name");
    const std::string name = matches(standard, "[a-z]*") ? variable.name : standard;  // one word is not CF's
    if (matches(variable.name + " " + variable.description, ".*(gust|max|wave).*")) return;
    const bool is_current = matches(name, ".*(sea_water|current).*");
    if (matches(
            name,
            R"((wind|current|sea_water)_?(speed|spd|mag).*|(wspd|ws|si|ff|wind|sfcwind)_?(\d+m?(aboveground)?)?)")) {
        variable.role = Role::speed;
    } else if (matches(name,
                       R"((wind|current|sea_water)_?(velocity_)?(from_|to_)?dir.*|direction_of_sea_water_velocity|)"
                       R"((wdir|wd|dd)_?(\d+m?(aboveground)?)?)")) {
        // By custom a wind is named for where it comes from, and a current for where it goes.
        const char* from = R"((.*[^a-z])?(from(?! ((true |the )?north|-?\d))|meteorological)([^a-z].*)?)";
        const char* to = R"((.*[^a-z])?(to(?! ((true |the )?north|\+?\d))|towards?|oceanographic)([^a-z].*)?)";
        const auto custom = parts(array.text("comment"), ".*(oceanographic|meteorological) convention.*");
        std::string words = variable.description + " " + (custom.empty() ? "" : custom[1]);
        if (matches(name, from) || matches(name, to)) words = name;
        if (matches(words, from) && matches(words, to))
            variable.problem = "its " + variable.name + " says both from and to";
        variable.role =
            matches(words, to) || (is_current && !matches(words, from)) ? Role::direction_to : Role::direction_from;
    } else {
        return;
    }
    variable.family = is_current ? "sea_water_velocity" : "wind";
}

}  // namespace

Axis axis_named(const std::string& name) {
    const auto found = std::ranges::find_if(axis_names, [&](auto& each) { return matches(name, each.customary); });
    return found == axis_names.end() ? Axis::none : found->axis;
}

Axis axis_of(const Array& array) {
    const std::string units = array.text("units");
    const bool has_epoch = matches(units, ".* (since|as) .*");
    Axis axis = axis_named(array.name);
    if (matches(units, "degrees?[_ ]?(e|east|w|west)")) axis = Axis::longitude;
    if (matches(units, "degrees?[_ ]?(n|north)")) axis = Axis::latitude;
    if (axis == Axis::none && matches(array.text("axis"), "x|y")) axis = axis_named(array.text("axis"));
    if (matches(array.text("axis"), "z") || !array.text("positive").empty()) axis = Axis::level;
    if (axis == Axis::none && (matches(array.text("axis"), "t"))) axis = Axis::time;
    if (axis == Axis::none && matches(units, "h?pa|mb|mbar|millibars?")) axis = Axis::level;
    for (const AxisNames& each : axis_names) {
        if (matches(array.text("standard_name"), each.standard)) axis = each.axis;
    }
    if (has_epoch && axis != Axis::start_time) {
        axis = matches(array.text("long_name"), "(initial|reference) time.*") ? Axis::start_time : Axis::time;
    }
    // Only these can have more than one dimension. Otherwise it is such a thing as a map of depths.
    const bool may_spread = axis == Axis::longitude || axis == Axis::latitude || axis == Axis::period || has_epoch;
    return array.dimensions.size() > 1 && !may_spread ? Axis::none : axis;
}

Variable describe(const Array& array) {
    Variable variable;
    variable.name = array.name;
    variable.units = array.text("units");
    variable.description = array.text("long_name");
    if (variable.description.empty()) variable.description = array.text("description");
    if (variable.description.empty()) variable.description = array.text("standard_name");
    // GrADS has nowhere to put units but the description.
    const auto bracketed = parts(variable.description, R"(.*\[(.+)\])");
    if (variable.units.empty() && !bracketed.empty()) variable.units = bracketed[1];
    if (matches(variable.units, R"(s(\*\*|\^)?-1|1?/s)")) return variable;  // ECMWF's "vo" is vorticity
    find_component(array, variable);
    if (variable.role == Role::scalar) find_speed_or_direction(array, variable);
    return variable;
}

Level level_of(const Array& array, const std::optional<Level>& single) {
    // A file merged from several lists all their single levels for every array, so the description comes first.
    auto part =
        parts(describe(array).description, R"((?:.*[ (])?(\d{1,4})[ -]?(?:(hPa|mb)|m|met(?:re|er)s?)((?:[ _)].*)?))");
    if (!part.empty() && (!part[2].empty() || !matches(part[0], ".*(deep|depth|below|m s-1).*"))) {
        return part[2].empty() ? Level::above_ground(std::stod(part[1])) : Level::pressure(std::stod(part[1]));
    }
    if (single) return *single;
    part = parts(array.name, "[uv]grd_?(?!surface|sfc)([a-z].*)");
    if (!part.empty()) return Level::other(part[1], std::nullopt);
    // u10, U10M, t2m and UGRD_10maboveground are in metres, and U850 in hPa.
    part = parts(array.name, R"([a-z_]*(\d{1,4})(mb|hPa)?(\w*))");
    if (part.empty()) return {};
    const double value = std::stod(part[1]);
    return !part[2].empty() || (value > 200.0 && part[3].empty()) ? Level::pressure(value) : Level::above_ground(value);
}

bool follows_grid(const File& file, const Array& array) {
    // cfgrib calls every u "eastward", and keeps GRIB's own flag beside that.
    if (const auto flag = array.number("grib_uvrelativetogrid")) return *flag != 0.0;
    if (matches(array.text("grib_gridtype"), "(?!regular|reduced).+") ||
        (array.text("standard_name").empty() && matches(array.name, "[uv]grd.*"))) {
        throw Error("it was made from GRIB, and has lost the flag (uvRelativeToGrid) that says whether " + array.name +
                    " follows the grid; open the GRIB file");
    }
    for (const std::string& words : {array.text("standard_name"), array.name, describe(array).description}) {
        if (matches(words, ".*(grid[-_ ]?(east|north|relative)|(along|relative to).* grid).*")) return true;
        if (matches(words, ".*(eastward|northward|zonal|meridional|earth).*")) return false;
        if (matches(words, "(.*[^a-z])?([xyij]|xi|eta)([^a-z].*)?")) return true;
    }
    // WRF and ROMS always follow their grids, as do the regional forecasts that THREDDS serves under GRIB's names.
    const auto is_models_own = [](const Dimension& each) { return matches(each.name, "west_east.*|xi_(rho|u|v)"); };
    return std::ranges::any_of(array.dimensions, is_models_own) || file.find("angle") != nullptr ||
           file.find("ANGLE") != nullptr || file.find("COSALPHA") != nullptr ||
           matches(array.name, "[uv]-component_of_.*");
}

}  // namespace formats::netcdf
