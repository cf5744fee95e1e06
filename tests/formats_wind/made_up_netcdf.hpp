// Writes small NetCDF files from formulas.
#pragma once

#include <map>
#include <netcdf.h>

#include "tests/formats_wind/expectations.hpp"

/// An index along each of an array's dimensions.
using At = const std::vector<double>&;

struct Attribute {
    std::string name, text;
    std::vector<double> numbers;
    nc_type type = NC_DOUBLE;

    Attribute(std::string key, const char* words) : name(std::move(key)), text(words) {}
    Attribute(std::string key, std::vector<double> values, nc_type stored_as)
        : name(std::move(key)), numbers(std::move(values)), type(stored_as) {}
};
using Attributes = std::vector<Attribute>;

inline Attribute real(const char* name, double value) {
    return {name, {value}, NC_DOUBLE};
}

class Netcdf {
public:
    explicit Netcdf(std::map<std::string, std::size_t> dimensions = {}, int format = NC_NETCDF4)
        : lengths(std::move(dimensions)) {
        static int count = 0;
        path = scratch("wind" + std::to_string(count++) + ".nc");
        EXPECT_EQ(nc_create(to_text(path).c_str(), format, &file), 0);
    }

    Netcdf& array(const std::string& name, const Names& dimensions, const Attributes& attributes,
                  const std::function<double(At)>& value, nc_type type = NC_DOUBLE) {
        const int id = define(name, dimensions, attributes, type);
        std::vector<double> values, at(dimensions.size());
        for (bool more = true; more;) {
            values.push_back(value(at));
            more = false;
            for (std::size_t i = at.size(); !more && i-- > 0;) {
                more = ++at[i] < static_cast<double>(lengths[dimensions[i]]);
                if (!more) at[i] = 0;
            }
        }
        EXPECT_EQ(nc_put_var_double(file, id, values.data()), 0) << name;
        return *this;
    }
    Netcdf& single(const std::string& name, const Attributes& attributes, double value = 0.0) {
        return array(name, {}, attributes, [&](At) { return value; });
    }
    Netcdf& axis(const std::string& name, const Attributes& attributes, const std::vector<double>& values) {
        lengths[name] = values.size();
        return array(name, {name}, attributes, [&](At at) { return values[static_cast<std::size_t>(at[0])]; });
    }
    /// Two arrays, from the two halves of one formula.
    Netcdf& pair(const Names& names, const Names& dimensions, const Attributes& shared,
                 const std::function<glm::dvec2(At)>& value, const Names& standard_names = {},
                 nc_type type = NC_DOUBLE) {
        for (const int i : {0, 1}) {
            Attributes attributes = shared;
            if (!standard_names.empty()) attributes.emplace_back("standard_name", standard_names[i].c_str());
            array(
                names[i], dimensions, attributes, [&](At at) { return value(at)[i]; }, type);
        }
        return *this;
    }
    Netcdf& lines(const std::string& name, const Names& dimensions, const std::string& characters) {
        EXPECT_EQ(nc_put_var_text(file, define(name, dimensions, {}, NC_CHAR), characters.data()), 0);
        return *this;
    }

    Path save() {
        nc_close(file);
        return path;
    }
    WeatherFile open() { return WeatherFile(save()); }

private:
    int define(const std::string& name, const Names& dimensions, const Attributes& attributes, nc_type type) {
        nc_redef(file);
        std::vector<int> ids;
        for (const std::string& dimension : dimensions) {
            if (nc_inq_dimid(file, dimension.c_str(), &ids.emplace_back()) == NC_NOERR) continue;
            nc_def_dim(file, dimension.c_str(), lengths.at(dimension), &ids.back());
        }
        int id = 0;
        EXPECT_EQ(nc_def_var(file, name.c_str(), type, static_cast<int>(ids.size()), ids.data(), &id), 0) << name;
        for (const Attribute& each : attributes) {
            const char* key = each.name.c_str();
            EXPECT_EQ(each.numbers.empty()
                          ? nc_put_att_text(file, id, key, each.text.size(), each.text.data())
                          : nc_put_att_double(file, id, key, each.type, each.numbers.size(), each.numbers.data()),
                      0);
        }
        nc_enddef(file);
        return id;
    }

    std::map<std::string, std::size_t> lengths;
    Path path;
    int file = 0;
};
