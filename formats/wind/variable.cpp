#include "formats/wind/variable.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <regex>
#include <sstream>

namespace formats {

Level Level::above_ground(double metres) {
    return metres == 0.0 ? Level{} : Level{brief(metres) + " m", metres};
}

Level Level::under_water(double metres) {
    return metres == 0.0 ? Level{} : Level{brief(metres) + " m deep", -metres, 1025.0};
}

Level Level::pressure(double hectopascals) {
    const double pressure = glm::clamp(hectopascals, 1e-6, 1090.0);
    const double kelvin =
        std::max(288.15 * std::pow(pressure / 1013.25, 0.19026), 216.65);  // the standard atmosphere's
    // Pressure falls by a factor of e in every 7.6 km or so.
    return {brief(hectopascals) + " hPa", 7600.0 * std::log(1100.0 / pressure), 100.0 * pressure / (287.05 * kelvin)};
}

Level Level::other(const std::string& kind, std::optional<double> number, bool counts_from_surface) {
    return {number ? kind + " " + brief(*number) : kind, 1e7 + (counts_from_surface ? 1 : -1) * number.value_or(0.0)};
}

void Variable::set_grib2_role(long discipline, long category, long number) {
    const bool is_wind = discipline == 0 && category == 2;
    const bool is_current = discipline == 10 && category == 1;
    if (!(is_wind || is_current) || number < 0 || number > 3) return;
    role = std::array{is_wind ? Role::direction_from : Role::direction_to, Role::speed, Role::u, Role::v}.at(number);
    family = is_wind ? "wind" : "sea_water_velocity";
}

std::string brief(double number) {
    std::ostringstream text;
    text << number;
    return text.str();
}

std::vector<std::string> parts(const std::string& text, const char* pattern) {
    thread_local std::map<std::string, std::regex, std::less<>> compiled;
    auto regex = compiled.find(std::string_view(pattern));
    if (regex == compiled.end()) regex = compiled.emplace(pattern, std::regex(pattern, std::regex::icase)).first;
    constexpr std::size_t longest = 500;  // std::regex uses some of the stack for each character
    std::smatch groups;
    if (text.size() > longest || !std::regex_match(text, groups, regex->second)) return {};
    return {groups.begin(), groups.end()};
}

bool matches(const std::string& text, const char* pattern) {
    return !parts(text, pattern).empty();
}

}  // namespace formats
