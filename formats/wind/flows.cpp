#include "formats/wind/flows.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace formats {

namespace {

/// What the two halves of a flow must have in common. `link` is a stem or a family.
auto pairing_key(const Source& source, const std::string& link) {
    const Variable& variable = *source.variable;
    const bool is_component = variable.role == Role::u || variable.role == Role::v;
    return std::tuple(source.when().time, std::string_view(variable.level.name), is_component, std::string_view(link),
                      variable.is_statistic, variable.member.value_or(0.0), source.when().run);
}

std::string why_none(const std::vector<Variable>& variables) {
    std::set<Role> roles;
    std::set<std::string> names;
    for (const Variable& variable : variables) {
        if (variable.role != Role::scalar && !variable.problem.empty()) return variable.problem;
        roles.insert(variable.role);
        names.insert(variable.name);
    }
    const std::string advice = "; if another file has it, give --wind once for each";
    if (roles.contains(Role::u)) {
        return "it has no northward wind (V) for the level, time and forecast of its eastward wind (U)" + advice;
    }
    if (roles.contains(Role::v)) return "it has no eastward wind (U) to go with its northward wind (V)" + advice;
    if (roles.contains(Role::speed)) return "it has a speed, but no direction from or to which it blows" + advice;
    return "it has no eastward or northward wind, and no wind speed" +
           (names.empty() ? "" : ", only " + listed({names.begin(), names.end()}));
}

}  // namespace

std::tuple<bool, bool, double, double> rank(const Source& source) {
    const Variable& variable = *source.variable;
    return {variable.role == Role::speed, variable.is_statistic, variable.member.value_or(0.0), -source.when().run};
}

std::vector<Flow> find_flows(const std::vector<Variable>& variables) {
    std::vector<Source> firsts;
    std::map<decltype(pairing_key({}, "")), std::vector<Source>> seconds;
    for (const Variable& variable : variables) {
        if (variable.role == Role::scalar || !variable.problem.empty()) continue;
        for (Source source{&variable, 0}; source.step < variable.steps->size(); ++source.step) {
            if (variable.role == Role::u || variable.role == Role::speed) {
                firsts.push_back(source);
                continue;
            }
            if (!variable.stem.empty()) seconds[pairing_key(source, variable.stem)].push_back(source);
            if (!variable.family.empty()) seconds[pairing_key(source, variable.family)].push_back(source);
        }
    }
    std::ranges::stable_sort(firsts, {}, rank);

    std::vector<Flow> flows;
    std::map<std::string, std::size_t> flow_at_level;
    std::map<std::pair<std::size_t, Time>, Flow::Moment> moments;
    std::map<std::pair<std::string, std::string>, std::string> shown;  // for a file and a level, a variable's name
    for (const Source& first : firsts) {
        const Variable& variable = *first.variable;
        auto second = seconds.find(pairing_key(first, variable.stem));
        if (second == seconds.end()) second = seconds.find(pairing_key(first, variable.family));
        if (second == seconds.end()) continue;

        // A file's further flows at one level, such as the tide's part of a current, are listed by name.
        Level level = variable.level;
        if (shown.emplace(std::pair(variable.file_name, level.name), variable.name).first->second != variable.name) {
            level.name += " (" + variable.name + ")";
        }
        const std::size_t index = flow_at_level.emplace(level.name, flows.size()).first->second;
        if (index == flows.size()) flows.push_back({level, {}});
        Flow::Moment& moment = moments[{index, first.when().time}];
        if (moment.first.empty()) moment.second = second->second;
        if (moment.first.empty() || rank(first) == rank(moment.first[0])) moment.first.push_back(first);
        if (variable.member != moment.first[0].variable->member) flows[index].is_ensemble = true;
    }
    if (flows.empty()) throw Error(why_none(variables));
    for (auto& [key, moment] : moments) flows[key.first].moments.push_back(std::move(moment));
    std::ranges::stable_sort(flows, {}, [](const Flow& flow) { return std::abs(flow.level.height_metres); });
    return flows;
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 200;
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) text += (i == 0 ? "" : ", ") + names[i];
    return names.size() > most ? text + " and so on up to " + names.back() : text;
}

}  // namespace formats
