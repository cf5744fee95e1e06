// NetCDF's arrays and attributes, and the CF conventions for packed and missing values.
#include <algorithm>
#include <array>
#include <cmath>
#include <netcdf.h>
#include <utility>

#include "formats/wind/netcdf.hpp"

namespace formats::netcdf {

namespace {

void check(int status) {
    if (status != NC_NOERR) throw Error(std::string("it cannot be read as NetCDF (") + nc_strerror(status) + ")");
}

std::size_t count_values(const Dimensions& dimensions, const std::string& name) {
    double count = 1.0;
    for (const Dimension& dimension : dimensions) count *= static_cast<double>(dimension.length);
    if (count > most_million_nodes * 1e6) throw Error("its " + name + " is over the limit of 32 million values");
    return static_cast<std::size_t>(count);
}

std::string trimmed(const std::string& padded) {
    std::string text = padded.substr(0, padded.find('\0'));
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    return text.erase(0, text.find_first_not_of(" \t\r\n"));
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
        for (const Dimension& dimension : array.dimensions) bytes *= dimension.length;
        needed += bytes;
    }
    if (needed > file_bytes) throw Error("it is cut short; download it again");
}

}  // namespace

Array::Array(std::shared_ptr<const int> open_file, int array_id) : file(std::move(open_file)), id(array_id) {
    std::array<char, NC_MAX_NAME + 1> word{};
    int rank = 0;
    int attribute_count = 0;
    check(nc_inq_var(*file, id, word.data(), &type, &rank, nullptr, &attribute_count));
    name = word.data();
    std::vector<int> dimension_ids(rank);
    check(nc_inq_vardimid(*file, id, dimension_ids.data()));
    std::size_t length = 0;
    for (const int dimension : dimension_ids) {
        check(nc_inq_dim(*file, dimension, word.data(), &length));
        dimensions.push_back({word.data(), length});
    }
    for (int i = 0; i < attribute_count; ++i) {
        check(nc_inq_attname(*file, id, i, word.data()));
        Attribute& attribute = attributes[lower_case(word.data())];
        check(nc_inq_att(*file, id, word.data(), &attribute.type, &length));
        if (char* characters = nullptr; attribute.type == NC_STRING && length == 1) {
            check(nc_get_att_string(*file, id, word.data(), &characters));
            if (characters != nullptr) attribute.text = characters;
            nc_free_string(1, &characters);
        } else if (attribute.type == NC_CHAR) {
            attribute.text.resize(length);
            check(nc_get_att_text(*file, id, word.data(), attribute.text.data()));
        } else if (attribute.type < NC_STRING) {
            attribute.numbers.resize(length);
            check(nc_get_att_double(*file, id, word.data(), attribute.numbers.data()));
        }
        attribute.text = trimmed(attribute.text);
        char* end = nullptr;
        const double spelt_out = std::strtod(attribute.text.c_str(), &end);
        if (!attribute.text.empty() && *end == '\0') attribute.numbers = {spelt_out};
    }
}

bool Array::has(const Dimension& dimension) const {
    return std::ranges::find(dimensions, dimension) != dimensions.end();
}

bool Array::is_numeric() const {
    return type != NC_CHAR && type < NC_STRING;
}

std::string Array::text(const std::string& attribute) const {
    return attributes.contains(attribute) ? attributes.at(attribute).text : "";
}

std::vector<double> Array::numbers(const std::string& attribute) const {
    return attributes.contains(attribute) ? attributes.at(attribute).numbers : std::vector<double>();
}

std::optional<double> Array::number(const std::string& attribute) const {
    return numbers(attribute).empty() ? std::nullopt : std::optional(numbers(attribute)[0]);
}

bool Array::names(const Array& other) const {
    return (" " + text("coordinates") + " ").find(" " + other.name + " ") != std::string::npos;
}

void Array::unpack(std::vector<double>& values) const {
    const bool is_whole = type != NC_FLOAT && type != NC_DOUBLE;
    const bool is_unsigned = is_whole && matches(text("_unsigned"), "true");
    const double unsigned_range = !is_unsigned ? 0.0 : type == NC_BYTE ? 0x1p8 : type == NC_SHORT ? 0x1p16 : 0x1p32;
    const auto as_stored = [&](double value) {
        return type == NC_FLOAT ? value_or_gap(value) : value < 0.0 ? value + unsigned_range : value;
    };
    const double scale = number("scale_factor").value_or(1.0);
    const double offset = number("add_offset").value_or(0.0);

    static const std::map<int, double> unwritten = {
        {NC_SHORT, NC_FILL_SHORT}, {NC_USHORT, NC_FILL_USHORT}, {NC_INT, NC_FILL_INT}, {NC_UINT, NC_FILL_UINT}};
    std::vector<double> gaps = numbers("missing_value");
    gaps.push_back(number("_fillvalue").value_or(unwritten.contains(type) && !is_unsigned ? unwritten.at(type) : NAN));
    std::ranges::transform(gaps, gaps.begin(), as_stored);

    // The limits are packed like the data, unless they are real numbers where the data are whole. Those of a plain
    // axis are left aside: tools that join and shift files do not keep them up to date.
    double least = -HUGE_VAL, most = HUGE_VAL;
    const auto limit = [&](const char* attribute, std::size_t index, bool is_upper) {
        if (numbers(attribute).size() <= index || dimensions.size() < 2) return;
        const double given = numbers(attribute)[index];
        const int given_type = attributes.at(attribute).type;
        if (is_whole && (given_type == NC_FLOAT || given_type == NC_DOUBLE)) {
            (is_upper == (scale > 0.0) ? most : least) = std::round((given - offset) / scale);
        } else {
            (is_upper ? most : least) = as_stored(given);
        }
    };
    limit("valid_min", 0, false);
    limit("valid_max", 0, true);
    limit("valid_range", 0, false);
    limit("valid_range", 1, true);

    for (double& value : values) {
        value = as_stored(value);
        const bool is_gap = value < least || value > most || std::isnan(value_or_gap(value)) ||
                            std::ranges::find(gaps, value) != gaps.end();
        value = is_gap ? NAN : value * scale + offset;
    }
}

std::vector<double> Array::read(const Dimensions& wanted, const Position& position) const {
    std::vector<double> values(count_values(wanted, name));
    std::vector<std::size_t> start(dimensions.size() + 1), count(start.size(), 1), strides(wanted.size());
    std::size_t total = 1;
    for (std::size_t i = dimensions.size(); i-- > 0;) {
        if (const auto whole = std::ranges::find(wanted, dimensions[i]); whole != wanted.end()) {
            if (std::exchange(strides[whole - wanted.begin()], total) != 0) {
                throw Error("its " + name + " has the dimension " + whole->name + " twice");
            }
            total *= count[i] = whole->length;
        } else if (position.contains(dimensions[i].name)) {
            start[i] = position.at(dimensions[i].name);
        }
    }
    if (values.empty()) return values;
    std::vector<double> stored(total);
    check(nc_get_vara_double(*file, id, start.data(), count.data(), stored.data()));
    unpack(stored);
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::size_t from = 0;
        for (std::size_t rest = i, d = wanted.size(); d-- > 0; rest /= wanted[d].length) {
            from += rest % wanted[d].length * strides[d];
        }
        values[i] = stored[from];
    }
    return values;
}

std::vector<std::string> Array::read_lines() const {
    std::string all(count_values(dimensions, name), '\0');
    check(nc_get_var_text(*file, id, all.data()));
    std::vector<std::string> lines;
    const std::size_t length = dimensions.back().length;
    for (std::size_t start = 0; start < all.size(); start += length)
        lines.push_back(trimmed(all.substr(start, length)));
    return lines;
}

File::File(const Path& path) {
    int id = 0;
    check(nc_open(to_text(std::filesystem::canonical(path)).c_str(), NC_NOWRITE, &id));
    const std::shared_ptr<const int> file(new int(id), [](const int* open) {
        nc_close(*open);
        delete open;
    });
    int count = 0;
    check(nc_inq_nvars(id, &count));
    arrays.reserve(count);
    for (int i = 0; i < count; ++i) {
        const Array& array = arrays.emplace_back(file, i);
        by_name.emplace(array.name, &array);
        if (array.is_numeric()) by_axis.emplace(axis_of(array), &array);
    }
    check_complete(id, arrays, std::filesystem::file_size(path));
}

const Array* File::find(const std::string& name) const {
    return by_name.contains(name) ? by_name.at(name) : nullptr;
}

const Array* File::coordinate(const Dimension& dimension) const {
    const Array* array = find(dimension.name);
    return array != nullptr && array->is_numeric() && array->dimensions == Dimensions{dimension} ? array : nullptr;
}

Axis File::axis(const Dimension& dimension) const {
    const Array* array = coordinate(dimension);
    return array != nullptr ? axis_of(*array) : axis_named(dimension.name);
}

}  // namespace formats::netcdf
