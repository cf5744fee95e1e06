#include "formats/wind/variable.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <regex>
#include <sstream>

#include "common/error.hpp"

namespace formats {

namespace {

std::string with_unit(double number, const std::string& unit) {
    std::ostringstream text;
    text << number << unit;
    return text.str();
}

}  // namespace

Level Level::above_ground(double metres) {
    return metres == 0.0 ? Level{} : Level{with_unit(metres, " m"), metres};
}

Level Level::under_water(double metres) {
    return metres == 0.0 ? Level{} : Level{with_unit(metres, " m deep"), -metres};
}

Level Level::pressure(double hectopascals) {
    // Pressure falls by a factor of e in every 7.6 km or so.
    return {with_unit(hectopascals, " hPa"), 7600.0 * std::log(1013.25 / glm::clamp(hectopascals, 1e-6, 1010.0))};
}

Level Level::other(const std::string& kind, double number) {
    // Most models number their levels from the top down.
    return {number == 0.0 ? kind : kind + " " + with_unit(number, ""), 1e7 - number};
}

void VariableList::add(Variable variable, Variable::Step step) {
    const auto [entry, is_new] = index_of.emplace(variable.name + "\n" + variable.level.name, variables.size());
    if (is_new) {
        variables.push_back(std::move(variable));
        steps.emplace_back();
    }
    steps[entry->second].push_back(std::move(step));
}

std::vector<Variable> VariableList::finish() {
    for (std::size_t i = 0; i < variables.size(); ++i) {
        variables[i].step_count = steps[i].size();
        variables[i].step = [own = std::move(steps[i])](std::size_t index) { return own[index]; };
    }
    return std::move(variables);
}

Time date_from_calendar(long year, long month, long day, double hours) {
    namespace chrono = std::chrono;
    const chrono::sys_days date =
        chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
    return static_cast<double>(date.time_since_epoch().count()) * 86400.0 + hours * 3600.0;
}

Time parse_time(const std::string& text) {
    static const std::regex form(R"((\d{4})-(\d\d)-(\d\d)(?:[ T](\d\d):(\d\d)[:.\d]{0,9})?Z?)");
    std::smatch part;
    if (!std::regex_match(text, part, form)) throw Error("its date '" + text + "' is not like 2024-06-21T12:00Z");
    const auto whole = [&](int i) { return std::stoi("0" + part.str(i)); };
    return date_from_calendar(whole(1), whole(2), whole(3), whole(4) + whole(5) / 60.0);
}

std::string lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return std::tolower(c); });
    return text;
}

}  // namespace formats
