// GRIB 1 and 2, through ecCodes.
#include <array>
#include <cstdio>
#include <eccodes.h>
#include <memory>
#include <regex>
#include <utility>

#include "common/error.hpp"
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
    if (kind == "depthBelowSea" && message.integer("edition") == 2) {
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
    return Level::other(kind, value);
}

Variable describe(const Message& message, const std::string& name) {
    Variable variable;
    variable.name = name;
    variable.description = message.text("name");
    variable.units = message.text("units");

    static const std::regex component(R"(\d*([uv])|([uv])(?:curr|o|oe|on)|oc([uv]))");
    std::smatch match;
    const long number = message.integer("parameterNumber");
    const long discipline = message.integer("discipline");
    const long category = message.integer("parameterCategory");
    if (((discipline == 0 && category == 2) || (discipline == 10 && category == 1)) && (number == 2 || number == 3)) {
        variable.role = number == 2 ? Role::eastward : Role::northward;
        variable.family = discipline == 0 ? "wind" : "current";
        if (variable.name == "unknown") variable.name = variable.family + (number == 2 ? " u" : " v");
        variable.units = "m/s";
    } else if (variable.units.starts_with("m s") && std::regex_match(variable.name, match, component)) {
        variable.role = match.format("$1$2$3") == "u" ? Role::eastward : Role::northward;
        variable.family = match[1].matched ? "wind" : "current";
    }
    return variable;
}

Slice decode(const Message& message) {
    const std::string grid_type = message.text("gridType");
    const bool regular = grid_type == "regular_ll" || grid_type == "regular_gg";
    const bool reduced = grid_type == "reduced_ll" || grid_type == "reduced_gg";
    const long count = message.integer("numberOfDataPoints");
    const long rows = message.integer("Nj");
    const long columns = reduced ? count / std::max(rows, 1L) + 1 : message.integer("Ni");
    if (rows < 1 || (!reduced && columns * rows != count)) {
        throw Error("its " + grid_type + " grid has no rows and columns; put it on a longitude-latitude grid first");
    }
    check_grid_size(columns, rows);

    constexpr double missing = 1e30;
    check(codes_set_double(message.get(), "missingValue", missing));
    const auto with_gaps = [](const std::vector<double>& decoded) {
        std::vector<float> values;
        values.reserve(decoded.size());
        for (const double value : decoded)
            values.push_back(std::abs(value) < missing ? static_cast<float>(value) : no_data);
        return values;
    };

    if (regular) {
        const double first = message.number("latitudeOfFirstGridPointInDegrees");
        const double last = message.number("latitudeOfLastGridPointInDegrees");
        GribLayout layout{
            columns, message.number("longitudeOfFirstGridPointInDegrees"),
            message.number("longitudeOfLastGridPointInDegrees"),
            grid_type == "regular_ll" ? evenly_spaced(first, last, rows) : message.numbers("distinctLatitudes"),
            message.integer("scanningMode")};
        return {field_from_grib_layout(layout, with_gaps(message.numbers("values")))};
    }

    std::size_t stored = 0;
    check(codes_get_size(message.get(), "values", &stored));
    if (stored != static_cast<std::size_t>(count)) throw Error("its values do not fill its grid");
    std::vector<double> latitudes(stored), longitudes(stored), decoded(stored);
    check(codes_grib_get_data(message.get(), latitudes.data(), longitudes.data(), decoded.data()));
    const std::vector<float> values = with_gaps(decoded);
    std::vector<glm::dvec2> places(stored);
    for (std::size_t i = 0; i < stored; ++i) places[i] = {longitudes[i], latitudes[i]};
    if (reduced) return {field_from_rows(places, values)};

    // ecCodes gives a rotated grid's nodes in the file's order, so there x may run backwards or down the columns.
    const bool rotated = grid_type.starts_with("rotated");
    const bool by_column = rotated && message.integer("jPointsAreConsecutive") != 0;
    const bool backwards = rotated && message.integer("iScansNegatively") != 0;
    CurvedGrid grid{{columns, rows}, {}};
    std::vector<float> ordered;
    for (long row = 0; row < rows; ++row) {
        for (long x = 0; x < columns; ++x) {
            const long column = backwards ? columns - 1 - x : x;
            const long index = by_column ? column * rows + row : row * columns + column;
            grid.places_degrees.push_back(places[index]);
            ordered.push_back(values[index]);
        }
    }
    return slice_from_curved_grid(grid, ordered, message.integer("uvRelativeToGrid") != 0);
}

}  // namespace

std::vector<Variable> read_grib(const Path& path) {
    GribFile file(path);
    VariableList list;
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
        const long day = message.integer("validityDate");    // as 20240621
        const long clock = message.integer("validityTime");  // as 1430
        const long minutes = clock / 100 * 60 + clock % 100;
        const Time time =
            date_from_calendar(day / 10000, day / 100 % 100, day % 100, static_cast<double>(minutes) / 60.0);
        const auto decode_later = [path, start, fields_before] {
            GribFile again(path);
            again.seek(start);
            for (int i = 0; i < fields_before; ++i) again.next();
            const Message wanted = again.next();
            if (!wanted) throw Error("it has changed since it was opened");
            return decode(wanted);
        };
        const std::string name = message.text("shortName");
        if (name == "unknown" || !described.contains(name)) described[name] = describe(message, name);
        Variable variable = described[name];
        variable.level = level_of(message, name);
        if (variable.name != "unknown") list.add(variable, {time, decode_later});
    }
    return list.finish();
}

}  // namespace formats
