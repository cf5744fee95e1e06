// What every reader hands back: a list of what a file holds, with nothing decoded until it is asked for.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "common/files.hpp"
#include "formats/wind/regrid.hpp"

namespace formats {

/// Seconds since 1970 began, in UTC.
using Time = double;

struct Level {
    std::string name = "surface";
    double height_metres = 0.0;  // rough: it only puts levels in order

    static Level above_ground(double metres);
    static Level under_water(double metres);
    static Level pressure(double hectopascals);
    /// Any other kind, such as "tropopause" or "hybrid 137". These come after the rest.
    static Level other(const std::string& kind, double number = 0.0);
};

enum class Role { scalar, eastward, northward };

/// One quantity at one level, at one or more times.
struct Variable {
    struct Step {
        std::optional<Time> time;
        std::function<Slice()> decode;
    };

    std::string name;
    std::string description;
    std::string units;
    Level level;
    Role role = Role::scalar;
    std::string family;  // the two components of one flow share this
    std::size_t step_count = 0;
    std::function<Step(std::size_t)> step;
};

/// Gathers the records of a file that stores each time separately.
class VariableList {
public:
    void add(Variable variable, Variable::Step step);
    std::vector<Variable> finish();

private:
    std::map<std::string, std::size_t> index_of;
    std::vector<Variable> variables;
    std::vector<std::vector<Variable::Step>> steps;
};

Time date_from_calendar(long year, long month, long day, double hours);
/// As in 2024-06-21T12:00Z.
Time parse_time(const std::string& text);
std::string lower_case(std::string text);

// One reader for each format. Their errors give the cause alone; WeatherFile adds the name of the file.
std::vector<Variable> read_grib(const Path& path);
std::vector<Variable> read_netcdf(const Path& path);
std::vector<Variable> read_grib2json(const Path& path);
std::vector<Variable> read_wind_png(const Path& path);

}  // namespace formats
