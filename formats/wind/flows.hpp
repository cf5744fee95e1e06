// Pairs the variables of some files into flows: U with V, or speed with direction, by level, time and forecast.
#pragma once

#include "formats/wind/variable.hpp"

namespace formats {

/// One field of a variable.
struct Source {
    const Variable* variable;
    std::size_t step;

    const Variable::Step& when() const { return (*variable->steps)[step]; }
};

struct Flow {
    /// More than one source means that a field is given twice, as where two files overlap.
    struct Moment {
        std::vector<Source> first;   // u, or the speed
        std::vector<Source> second;  // v, or the direction
    };
    Level level;
    std::vector<Moment> moments;  // earliest first
    bool is_ensemble = false;
};

/// Lowest first. They point into `variables`. If there are none, the error says what is missing.
std::vector<Flow> find_flows(const std::vector<Variable>& variables);

/// Of the fields for one time, the lowest is shown: the first member of an ensemble, from the latest forecast.
std::tuple<bool, bool, double, double> rank(const Source& source);

/// With commas between them, and cut short if there are very many.
std::string listed(const std::vector<std::string>& names);

}  // namespace formats
