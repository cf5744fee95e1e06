// What every reader hands back: a list of what a file holds, with nothing decoded until it is asked for.
// The readers' errors give the cause alone, and WeatherFile adds the name of the file.
#pragma once

#include <functional>

#include "common/error.hpp"
#include "formats/text.hpp"
#include "formats/wind/calendar.hpp"
#include "formats/wind/regrid.hpp"

namespace formats {

struct Level {
    std::string name = "surface";
    double height_metres = 0.0;  // rough: it only puts levels in order
    double density = 1.225;      // in kg/m³: the standard atmosphere's at sea level, unless more is known

    static Level above_ground(double metres);
    static Level under_water(double metres);
    static Level pressure(double hectopascals);
    /// Any other kind, such as "tropopause" or "hybrid 137". These come after the rest.
    static Level other(const std::string& kind, std::optional<double> number, bool counts_from_surface = false);
};

/// A flow is given as u and v, or as a speed and a direction: where it comes from, or where it goes.
enum class Role { scalar, u, v, speed, direction_from, direction_to };

/// One quantity at one level, at one or more times.
struct Variable {
    struct Step {
        Time time;
        double run = 0.0;  // of two forecasts for one time, the later has the higher number
    };

    std::string name;
    std::string description;
    std::string units;
    Role role = Role::scalar;
    std::string family;  // the flow that it is declared to be part of, if any
    std::string stem;    // its name, less what marks it as u or v
    Level level;
    std::optional<double> member;  // of an ensemble
    bool is_statistic = false;     // such as a maximum over some hours
    std::shared_ptr<const std::vector<Step>> steps;
    std::function<Slice(std::size_t step)> decode;
    std::string problem;  // why it cannot be shown, in which case it has no steps
    std::string file_name;

    void set_only_step(Step step) { steps = std::make_shared<const std::vector<Step>>(1, step); }
    /// Sets the role and family if these numbers, from GRIB's code table 4.2, stand for part of a flow.
    void set_grib2_role(long discipline, long category, long number);
};

std::vector<Variable> read_grib(const Path& path);
std::vector<Variable> read_netcdf(const Path& path);
std::vector<Variable> read_grib2json(const Path& path);
std::vector<Variable> read_wind_png(const Path& path);

/// How many of `wanted` make one of `units`, or nothing if the two do not measure the same thing.
std::optional<double> conversion(const std::string& units, const char* wanted);

std::string brief(double number);
/// If all of `text` fits the regular expression, in either case: the text and then the groups. Otherwise empty.
std::vector<std::string> parts(const std::string& text, const char* pattern);
bool matches(const std::string& text, const char* pattern);

}  // namespace formats
