// NetCDF 3 and 4, laid out by the CF conventions or nearly so.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <netcdf.h>
#include <regex>

#include "common/error.hpp"
#include "formats/wind/variable.hpp"

namespace formats {

namespace {

void check(int status) {
    if (status != NC_NOERR) throw Error(std::string("it cannot be read as NetCDF (") + nc_strerror(status) + ")");
}

bool matches(const std::string& text, const char* pattern) {
    return std::regex_match(text, std::regex(pattern, std::regex::icase));
}

/// What NetCDF calls a variable: a named array of any number of dimensions, with attributes.
struct Array {
    std::shared_ptr<const int> file;  // stays open while any array is in use
    int id = 0;
    std::string name;
    nc_type type = NC_NAT;
    std::vector<int> dimensions;
    std::vector<std::size_t> shape;

    Array(std::shared_ptr<const int> open_file, int array_id) : file(std::move(open_file)), id(array_id) {
        std::array<char, NC_MAX_NAME + 1> characters{};
        int rank = 0;
        check(nc_inq_var(*file, id, characters.data(), &type, &rank, nullptr, nullptr));
        name = characters.data();
        dimensions.resize(rank);
        shape.resize(rank);
        check(nc_inq_vardimid(*file, id, dimensions.data()));
        for (int i = 0; i < rank; ++i) check(nc_inq_dimlen(*file, dimensions[i], &shape[i]));
    }

    bool is_numeric() const { return type != NC_CHAR && type < NC_STRING; }
    std::size_t position_of(int dimension) const {
        return std::find(dimensions.begin(), dimensions.end(), dimension) - dimensions.begin();
    }
    bool has(int dimension) const { return position_of(dimension) < dimensions.size(); }

    std::string text(const char* attribute) const {
        nc_type kind = NC_NAT;
        std::size_t length = 0;
        if (nc_inq_att(*file, id, attribute, &kind, &length) != NC_NOERR) return "";
        std::string value;
        if (char* characters = nullptr; kind == NC_STRING && length == 1) {
            check(nc_get_att_string(*file, id, attribute, &characters));
            if (characters != nullptr) value = characters;
            nc_free_string(1, &characters);
        } else if (kind == NC_CHAR) {
            value.resize(length);
            check(nc_get_att_text(*file, id, attribute, value.data()));
        }
        return value.substr(0, std::min<std::size_t>(value.find('\0'), 500));
    }

    double number(const char* attribute, double otherwise) const {
        std::size_t length = 0;
        double value = 0.0;
        const bool found = nc_inq_attlen(*file, id, attribute, &length) == NC_NOERR && length == 1 &&
                           nc_get_att_double(*file, id, attribute, &value) == NC_NOERR;
        return found ? value : otherwise;
    }

    /// Reads the `whole` dimensions at the given `start` of the others, unpacked, with NaN for gaps.
    std::vector<double> read(const std::vector<int>& whole, std::vector<std::size_t> start = {}) const {
        start.resize(shape.size());
        std::vector<std::size_t> count(shape.size(), 1);
        std::size_t total = 1;
        for (const int dimension : whole) total *= count[position_of(dimension)] = shape[position_of(dimension)];
        if (total / 1e6 > most_million_nodes) throw Error("its " + name + " is over the limit of 32 million values");
        std::vector<double> values(total);
        check(nc_get_vara_double(*file, id, start.data(), count.data(), values.data()));

        const double fill = number("_FillValue", type == NC_SHORT ? NC_FILL_SHORT : NAN);
        const double missing = number("missing_value", NAN);
        const double scale = number("scale_factor", 1.0);
        const double offset = number("add_offset", 0.0);
        const double unsigned_range = text("_Unsigned") == "true" ? (type == NC_BYTE ? 256.0 : 65536.0) : 0.0;
        for (double& value : values) {
            const bool gap = value == fill || value == missing || !(std::abs(value) < 1e30);
            value = gap ? NAN : (value < 0.0 ? value + unsigned_range : value) * scale + offset;
        }
        return values;
    }
};

/// The coordinates of a file, sorted by what they measure.
struct Coordinates {
    std::vector<Array> longitudes, latitudes, times, levels;

    /// Whether `array` is a coordinate, in which case it is kept.
    bool take(const Array& array) {
        const std::string units = array.text("units");
        if (matches(units, "degrees?_?e(ast)?") || matches(array.name, "(nav_)?lon(gitude)?")) {
            longitudes.push_back(array);
        } else if (matches(units, "degrees?_?n(orth)?") || matches(array.name, "(nav_)?lat(itude)?")) {
            latitudes.push_back(array);
        } else if (array.shape.size() > 1) {
            return false;
        } else if (matches(units, R"(\w+ since .*)") || matches(array.name, "(valid_)?time")) {
            // A forecast has the time it was made as well as the time it is for.
            times.insert(array.name == "valid_time" ? times.begin() : times.end(), array);
        } else if (matches(array.name, ".*(lev|depth|height|isobaric|pres|alt).*|z") || array.text("axis") == "Z" ||
                   !array.text("positive").empty()) {
            levels.push_back(array);
        }
        return true;
    }
};

/// The first of `candidates` that runs along dimensions of `array`, or else a single value that `array` names.
const Array* coordinate_of(const Array& array, const std::vector<Array>& candidates) {
    const std::string named = " " + array.text("coordinates") + " ";
    const Array* single = nullptr;
    for (const Array& candidate : candidates) {
        const std::vector<int>& needed = candidate.dimensions;
        if (!std::all_of(needed.begin(), needed.end(), [&](int dimension) { return array.has(dimension); })) continue;
        if (!needed.empty()) return &candidate;
        if (single == nullptr && named.find(" " + candidate.name + " ") != std::string::npos) single = &candidate;
    }
    return single;
}

/// Dates, unless the axis has no epoch or one of the climate modellers' calendars, such as 360 days to a year.
std::vector<std::optional<Time>> read_times(const Array& axis) {
    const std::vector<double> values = axis.read(axis.dimensions);
    std::vector<std::optional<Time>> times(values.size());
    const std::string units = lower_case(axis.text("units"));
    const std::regex form(
        R"(([smhd])(?:ec|in|our|r|ay)\w* since (\d{1,4})-(\d\d?)-(\d\d?)(?:[ t](\d\d?):?(\d\d?)?)?.*)");
    std::smatch part;
    if (!std::regex_match(units, part, form) || !matches(axis.text("calendar"), "|standard|.*gregorian")) return times;
    const auto whole = [&](int i) { return std::strtol(part.str(i).c_str(), nullptr, 10); };
    const double hours_each = std::map<char, double>{{'s', 1 / 3600.0}, {'m', 1 / 60.0}, {'h', 1}, {'d', 24}}[units[0]];
    // NOAA counts from 1 January of the year 1 in the Julian calendar, two days before ours reaches that date.
    const bool julian = whole(2) == 1 && axis.text("calendar") != "proleptic_gregorian";
    const double epoch_hours = whole(5) + whole(6) / 60.0 - (julian ? 48.0 : 0.0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double hours = epoch_hours + values[i] * hours_each;
        if (std::abs(hours) < 1e8) times[i] = date_from_calendar(whole(2), whole(3), whole(4), hours);
    }
    return times;
}

std::vector<Level> read_levels(const Array& axis) {
    const std::string units = axis.text("units");
    const bool hectopascals = matches(units, "hpa|mb|mbar|millibars?");
    const bool metres = matches(units, "m|met(er|re)s?");
    const bool downwards = axis.text("positive") == "down" || matches(axis.name, ".*depth.*");
    std::vector<Level> levels;
    for (const double value : axis.read(axis.dimensions)) {
        if (hectopascals || units == "Pa") {
            levels.push_back(Level::pressure(hectopascals ? value : value / 100.0));
        } else if (metres || (downwards && units.empty())) {
            levels.push_back(downwards || value < 0.0 ? Level::under_water(std::abs(value))
                                                      : Level::above_ground(value));
        } else {
            levels.push_back(Level::other(axis.name, value));
        }
    }
    return levels;
}

/// For an array with no level coordinate: u10, U10M, t2m and UGRD_10maboveground are in metres, U850 in hPa.
Level level_from_name(const std::string& name) {
    std::smatch part;
    if (!std::regex_match(name, part, std::regex(R"([A-Za-z_]+(\d{1,4})(mb|hPa)?(\w*))"))) return {};
    const double value = std::stod(part[1]);
    return part[2].matched || (value > 200.0 && part[3] == "") ? Level::pressure(value) : Level::above_ground(value);
}

Variable describe(const Array& array) {
    Variable variable;
    variable.name = array.name;
    variable.units = array.text("units");
    const std::string standard_name = array.text("standard_name");
    variable.description = array.text("long_name").empty() ? standard_name : array.text("long_name");

    // The name's first group tells the component, and what is left of it tells which flow it belongs to.
    static const std::regex standard(
        "(?:surface_|grid_|geostrophic_)*(eastward|northward|x|y)_(?:wind|sea_water_velocity.*)|"
        "(?:surface_)?sea_water_(x|y)_velocity");
    static const std::regex customary(
        R"((?:water_|wind_|\d+m?_?)?([uv])(?:\d+m?|_?wi?nd(?:_?\d+m?)?|grd.*|as?|o|gos|cur|vel|[-_]component_of_.*)?)");
    const std::string name = lower_case(array.name);
    std::smatch part;
    if (matches(variable.units, R"(s(\*\*|\^)?-1|1?/s)")) return variable;  // ECMWF's "vo" is vorticity
    if (std::regex_match(standard_name, part, standard) || std::regex_match(name, part, customary)) {
        const auto& letter = part[1].matched ? part[1] : part[2];
        variable.role = matches(letter, "eastward|x|u") ? Role::eastward : Role::northward;
        variable.family = std::string(part[0].first, letter.first) + std::string(letter.second, part[0].second);
    }
    return variable;
}

Slice decode(const Array& array, const Array& longitude, const Array& latitude, const std::vector<std::size_t>& start) {
    const bool curved = longitude.shape.size() > 1;
    const int x = longitude.dimensions.back();
    const int y = curved ? longitude.dimensions.end()[-2] : latitude.dimensions.back();
    const std::size_t columns = array.shape[array.position_of(x)];
    const std::size_t rows = array.shape[array.position_of(y)];
    check_grid_size(static_cast<std::int64_t>(columns), static_cast<std::int64_t>(rows));
    const std::vector<double> decoded = array.read({y, x}, start);
    std::vector<float> values(decoded.size());
    std::transform(decoded.begin(), decoded.end(), values.begin(), [](double v) { return static_cast<float>(v); });
    if (array.position_of(x) < array.position_of(y)) values = transposed(values, rows);
    if (!curved) return {field_from_axes(longitude.read({x}), latitude.read({y}), std::move(values))};

    const std::vector<double> longitudes = longitude.read({y, x});
    const std::vector<double> latitudes = latitude.read({y, x});
    CurvedGrid grid{{columns, rows}, {}};
    for (std::size_t i = 0; i < values.size(); ++i) grid.places_degrees.emplace_back(longitudes[i], latitudes[i]);
    // WRF, whose coordinates are XLONG and XLAT, has winds that follow its grid and does not say so.
    const bool follows_grid =
        matches(array.text("standard_name"), "grid_.*|(.*_)?[xy]_.*") || longitude.name.starts_with("XLONG");
    return slice_from_curved_grid(grid, values, follows_grid);
}

/// Adds one variable for each level of `array`, if it is a map.
void add_levels(const Array& array, const Coordinates& coordinates, std::vector<Variable>& variables) {
    const Array* longitude = coordinate_of(array, coordinates.longitudes);
    const Array* latitude = coordinate_of(array, coordinates.latitudes);
    if (longitude == nullptr || latitude == nullptr || longitude->shape.empty()) return;
    const bool same_dimensions = longitude->dimensions == latitude->dimensions;
    if (longitude->shape.size() > 1 ? !same_dimensions : same_dimensions || latitude->shape.size() != 1) return;

    const Array* time = coordinate_of(array, coordinates.times);
    const Array* level = coordinate_of(array, coordinates.levels);
    const auto position = [&](const Array* axis) {
        return axis == nullptr || axis->shape.empty() ? array.shape.size() : array.position_of(axis->dimensions[0]);
    };
    struct Source {
        Array array, longitude, latitude;
        std::vector<std::optional<Time>> times;
    };
    const auto source = std::make_shared<Source>(Source{
        array, *longitude, *latitude, time != nullptr ? read_times(*time) : std::vector<std::optional<Time>>(1)});
    const std::vector<Level> levels = level != nullptr ? read_levels(*level) : std::vector{level_from_name(array.name)};

    Variable variable = describe(array);
    variable.step_count = source->times.size();
    for (std::size_t i = 0; i < levels.size() && variable.step_count > 0; ++i) {
        // Any further dimension, such as an ensemble's members, stays at 0. The spare place takes absent axes.
        std::vector<std::size_t> start(array.shape.size() + 1);
        start[position(level)] = i;
        variable.level = levels[i];
        variable.step = [source, start, time_position = position(time)](std::size_t step) mutable {
            start[time_position] = step;
            return Variable::Step{source->times[step],
                                  [=] { return decode(source->array, source->longitude, source->latitude, start); }};
        };
        variables.push_back(variable);
    }
}

/// The library reads zeros past the end of a NetCDF 3 file, which would pass for calm weather.
void check_complete(int file, const std::vector<Array>& arrays, std::uintmax_t file_bytes) {
    int format = 0;
    check(nc_inq_format(file, &format));
    if (format == NC_FORMAT_NETCDF4 || format == NC_FORMAT_NETCDF4_CLASSIC) return;
    std::uintmax_t needed = 0;
    for (const Array& array : arrays) {
        std::size_t bytes = 0;
        check(nc_inq_type(file, array.type, nullptr, &bytes));
        for (const std::size_t length : array.shape) bytes *= length;
        needed += bytes;
    }
    if (needed > file_bytes) throw Error("it is cut short; download it again");
}

}  // namespace

std::vector<Variable> read_netcdf(const Path& path) {
    int id = 0;
    check(nc_open(to_text(std::filesystem::canonical(path)).c_str(), NC_NOWRITE, &id));
    const std::shared_ptr<const int> file(new int(id), [](const int* open) {
        nc_close(*open);
        delete open;
    });
    int count = 0;
    check(nc_inq_nvars(id, &count));
    std::vector<Array> arrays;
    arrays.reserve(count);
    for (int i = 0; i < count; ++i) arrays.emplace_back(file, i);
    check_complete(id, arrays, std::filesystem::file_size(path));

    Coordinates coordinates;
    std::erase_if(arrays, [&](const Array& array) { return !array.is_numeric() || coordinates.take(array); });
    std::vector<Variable> variables;
    for (const Array& array : arrays) add_levels(array, coordinates, variables);
    if (variables.empty()) throw Error("it has no variable on a grid of longitudes and latitudes");
    return variables;
}

}  // namespace formats
