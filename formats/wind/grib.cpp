// GRIB 1 and 2, through ecCodes.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <eccodes.h>
#include <map>
#include <utility>

#include "formats/wind/variable.hpp"

namespace formats {

namespace {

void check(int status) {
    if (status == CODES_PREMATURE_END_OF_FILE) throw Error("it is cut short; download it again");
    if (status != CODES_SUCCESS) throw Error(std::string("ecCodes cannot read it: ") + codes_get_error_message(status));
}

class Message {
public:
    explicit Message(codes_handle* opened) : handle(opened, codes_handle_delete) {}
    explicit operator bool() const { return handle != nullptr; }
    codes_handle* get() const { return handle.get(); }

    // Keys come and go with the edition and the grid. One that is absent reads as nothing.
    long integer(const char* key) const {
        long value = 0;
        return codes_get_long(get(), key, &value) == CODES_SUCCESS ? value : 0;
    }
    double number(const char* key) const {
        double value = 0.0;
        return codes_get_double(get(), key, &value) == CODES_SUCCESS ? value : 0.0;
    }
    std::string text(const char* key) const {
        std::array<char, 256> value{};
        std::size_t length = value.size();
        return codes_get_string(get(), key, value.data(), &length) == CODES_SUCCESS ? value.data() : "";
    }
    std::vector<double> numbers(const char* key) const {
        std::size_t count = 0;
        check(codes_get_size(get(), key, &count));
        std::vector<double> values(count);
        check(codes_get_double_array(get(), key, values.data(), &count));
        return values;
    }

private:
    std::unique_ptr<codes_handle, int (*)(codes_handle*)> handle;
};

class GribFile {
public:
    explicit GribFile(const Path& path) : file(std::fopen(path.string().c_str(), "rb"), close) {
        if (!file) throw Error("it cannot be opened");
        codes_grib_multi_support_on(nullptr);  // NOAA packs U and V into one message
        // Left alone, ecCodes ends the program when a damaged file trips one of its assertions.
        codes_set_codes_assertion_failed_proc(
            [](const char* why) { throw Error(std::string("it is damaged: ") + why); });
    }

    Message next() {
        int status = CODES_SUCCESS;
        Message message(codes_handle_new_from_file(nullptr, file.get(), PRODUCT_GRIB, &status));
        check(status);
        return message;
    }
    long position() const { return std::ftell(file.get()); }
    void seek(long position) { std::fseek(file.get(), position, SEEK_SET); }

private:
    static void close(std::FILE* stream) {
        codes_grib_multi_support_reset_file(codes_context_get_default(), stream);
        std::fclose(stream);
    }
    std::unique_ptr<std::FILE, void (*)(std::FILE*)> file;
};

Level level_of(const Message& message, const std::string& name) {
    const std::string kind = message.text("typeOfLevel");
    double value = message.number("level");
    // `level` is rounded to a whole number, which would merge the top few levels of an ocean.
    if (matches(kind, "depthBelowSea|sigma|heightAboveGround") &&
        message.integer("scaledValueOfFirstFixedSurface") > 0 &&
        message.integer("scaleFactorOfFirstFixedSurface") < 10) {
        value = message.number("scaledValueOfFirstFixedSurface") /
                std::pow(10.0, message.number("scaleFactorOfFirstFixedSurface"));
    }
    if (kind == "isobaricInhPa") return Level::pressure(value);
    if (kind == "isobaricInPa") return Level::pressure(value / 100.0);
    if (kind == "heightAboveGround") return Level::above_ground(value);
    if (kind == "heightAboveSea") return {Level::above_ground(value).name + " above sea", value};
    if (kind == "depthBelowSea") return Level::under_water(value);
    if (kind == "meanSea") return {"sea level", 0.0};
    // ECMWF files 10u and 100u alike under "surface". The name has the height.
    if (kind == "surface") return Level::above_ground(std::strtod(name.c_str(), nullptr));
    return Level::other(kind, value == 0.0 ? std::nullopt : std::optional(value));
}

Variable describe(const Message& message, const std::string& name) {
    Variable variable;
    variable.name = name;
    variable.description = message.text("name");
    variable.units = message.text("units");
    if (message.integer("edition") == 2) {
        const long number = message.integer("parameterNumber");
        variable.set_grib2_role(message.integer("discipline"), message.integer("parameterCategory"), number);
        if (variable.role != Role::scalar && name == "unknown") variable.name = variable.family + " " + brief(number);
    }
    // GRIB 1, and the centres' own tables, are known by ecCodes' names. They are listed in the order of GRIB 2.
    constexpr std::array<std::array<const char*, 4>, 2> names{
        {{R"(\d*wdir)", R"(ws|\d+si)", R"(\d*u)", R"(\d*v)"}, {"dirc", "spc", "u(curr|o|oe)|ocu", "v(curr|o|on)|ocv"}}};
    for (int i = 0; i < 8 && variable.role == Role::scalar; ++i) {
        if (!matches(name, names.at(i / 4).at(i % 4)) || !matches(variable.units, "(m s|deg).*")) continue;
        variable.set_grib2_role(i < 4 ? 0 : 10, i < 4 ? 2 : 1, i % 4);
    }
    if (variable.role != Role::scalar) {
        variable.units =
            variable.role == Role::direction_from || variable.role == Role::direction_to ? "degree" : "m/s";
    }
    return variable;
}

Time time_of(const Message& message, const char* day_key, const char* clock_key) {
    std::array<char, 48> text{};
    std::snprintf(text.data(), text.size(), "%08ld %04ld", message.integer(day_key), message.integer(clock_key));
    return Epoch(text.data()).plus(0.0);
}

bool is_southern(const Message& message) {
    return message.integer("southPoleOnProjectionPlane") != 0 || message.number("LaDInDegrees") < 0.0 ||
           message.number("Latin1InDegrees") < 0.0;
}

/// ecCodes lays out a projected grid rightly only on a northern map, from the south-west corner. This is for the rest.
Nodes nodes_from_any_corner(const Message& message, const std::string& type, glm::dvec2 first_degrees, glm::ivec2 size,
                            long mode) {
    const auto term = [&](const std::string& name, const char* key) {
        if (codes_is_defined(message.get(), key) == 0) throw Error("its " + type + " grid has no " + key);
        return " +" + name + "=" + std::to_string(message.number(key));
    };
    std::string projection;
    if (type == "lambert") {
        projection = "+proj=lcc" + term("lat_1", "Latin1InDegrees") + term("lat_2", "Latin2InDegrees") +
                     term("lat_0", "Latin1InDegrees") + term("lon_0", "LoVInDegrees");
    } else if (type == "polar_stereographic") {
        // PROJ takes the pole from the sign of lat_ts, and in GRIB 1 that is 60 for both.
        const std::string sign = is_southern(message) ? "-" : "";
        projection = "+proj=stere +lat_0=" + sign + "90 +lat_ts=" + sign +
                     std::to_string(std::abs(message.number("LaDInDegrees"))) +
                     term("lon_0", "orientationOfTheGridInDegrees");
    } else if (type == "mercator") {
        projection = "+proj=merc" + term("lat_ts", "LaDInDegrees");
    } else if (type == "lambert_azimuthal_equal_area") {
        projection =
            "+proj=laea" + term("lat_0", "standardParallelInDegrees") + term("lon_0", "centralLongitudeInDegrees");
    } else {
        throw Error("its " + type + " grid is not understood in scanning mode " + std::to_string(mode));
    }
    projection += message.integer("earthIsOblate") != 0
                      ? term("a", "earthMajorAxisInMetres") + term("b", "earthMinorAxisInMetres")
                      : term("R", "radius");
    const double width = message.number("DxInMetres") * (size.x - 1);
    const double height = message.number("DyInMetres") * (size.y - 1);
    return projected_nodes({projection, evenly_spaced(0.0, (mode & westwards) != 0 ? -width : width, size.x),
                            evenly_spaced(0.0, (mode & northwards) != 0 ? height : -height, size.y), std::nullopt,
                            first_degrees});
}

Slice decode(const Message& message) {
    const std::string type = message.text("gridType");
    const bool reduced = type == "reduced_ll" || type == "reduced_gg";
    const long count = message.integer("numberOfDataPoints");
    const long rows = message.integer("Nj");
    const long columns = reduced ? count / std::max(rows, 1L) + 1 : message.integer("Ni");
    if (rows < 1 || (!reduced && columns * rows != count)) {
        throw Error("its " + type + " grid has no rows and columns; put it on a longitude-latitude grid first");
    }
    check_grid_size(columns, rows);
    const glm::ivec2 size(columns, rows);
    const long mode = message.integer("scanningMode");
    if (reduced && (mode & ~northwards) != 0) throw Error("its reduced grid has scanning mode " + std::to_string(mode));
    if (message.number("angleOfRotationInDegrees") != 0.0)
        throw Error("its grid's angle of rotation is not understood");

    check(codes_set_double(message.get(), "missingValue", 1e30));
    std::vector<double> decoded = message.numbers("values");
    if (std::ssize(decoded) != count) throw Error("its values do not fill its grid");
    Slice slice{{reduced ? Nodes::Kind::reduced : Nodes::Kind::curved, size}, std::vector<float>(count)};
    std::ranges::transform(decoded, slice.values.begin(), value_or_gap);
    if (!reduced) slice.values = in_rows(slice.values, size, mode);

    const glm::dvec2 first(message.number("longitudeOfFirstGridPointInDegrees"),
                           message.number("latitudeOfFirstGridPointInDegrees"));
    const long corner = mode & (westwards | northwards);
    if (type == "regular_ll" || type == "regular_gg") {
        const glm::dvec2 last(message.number("longitudeOfLastGridPointInDegrees"),
                              message.number("latitudeOfLastGridPointInDegrees"));
        slice.nodes = nodes_between(first, last, size, mode);
        if (type == "regular_ll") return slice;
        slice.nodes.latitudes = message.numbers("distinctLatitudes");
        if (std::ssize(slice.nodes.latitudes) != rows) throw Error("its latitudes do not fill its grid");
        std::ranges::sort(slice.nodes.latitudes, [&](double a, double b) { return first.y < last.y ? a < b : a > b; });
        return slice;
    }
    if (reduced || type.starts_with("rotated") || (corner == northwards && !is_southern(message))) {
        if (mode != corner) check(codes_set_long(message.get(), "scanningMode", corner));  // for places in rows
        slice.nodes.longitudes.resize(count);
        slice.nodes.latitudes.resize(count);
        check(codes_grib_get_data(message.get(), slice.nodes.latitudes.data(), slice.nodes.longitudes.data(),
                                  decoded.data()));
    } else {
        slice.nodes = nodes_from_any_corner(message, type, first, size, mode);
    }
    // ecCodes calls this bit uvRelativeToGrid, but has no such key for polar stereographic grids.
    if ((message.integer("resolutionAndComponentFlags") & 8) != 0) slice.x_direction = (mode & westwards) != 0 ? -1 : 1;
    return slice;
}

}  // namespace

std::vector<Variable> read_grib(const Path& path) {
    GribFile file(path);
    std::vector<Variable> variables;
    std::map<std::string, Variable> described;  // ecCodes takes longer to find a long name than to read a message
    long start = 0;                             // of the message in hand
    long end = 0;
    int fields_before = 0;  // in the same message
    while (const Message message = file.next()) {
        if (file.position() == end) {
            ++fields_before;
        } else {
            start = std::exchange(end, file.position());
            fields_before = 0;
        }
        const std::string name = message.text("shortName");
        if (name == "unknown" || !described.contains(name)) described[name] = describe(message, name);
        Variable variable = described[name];
        if (variable.name == "unknown") continue;
        variable.level = level_of(message, name);
        variable.member = message.number("perturbationNumber");
        variable.is_statistic = message.text("stepType") != "instant";
        // Of what can be worked out from an ensemble (code table 4.7), only the means are winds.
        if (const long derived = message.integer("derivedForecast"); derived > 1 && derived != 6) {
            variable.role = Role::scalar;
            variable.name += " (ensemble statistic " + brief(derived) + ")";
        }
        variable.set_only_step(
            {time_of(message, "validityDate", "validityTime"), time_of(message, "dataDate", "dataTime").order});
        variable.decode = [path, start, fields_before](std::size_t) {
            GribFile again(path);
            again.seek(start);
            for (int i = 0; i < fields_before; ++i) again.next();
            const Message wanted = again.next();
            if (!wanted) throw Error("it has changed since it was opened");
            return decode(wanted);
        };
        variables.push_back(std::move(variable));
    }
    return variables;
}

}  // namespace formats
