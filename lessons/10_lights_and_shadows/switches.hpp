// Which props are on the set, what they are made of, and which of them cast and receive shadows.
#pragma once

#include <set>

#include "common/runner/panel.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

/// A flag's list of props, such as "jug,bottle".
struct PropNames {
    std::set<std::string> names;

    static PropNames parse(const std::string& list);
    std::string text() const;
};

struct Switches {
    PropNames without, not_casting, not_receiving;
    int material = 0;  ///< 0 leaves each prop its own; the rest follow Material
    bool grain = true;
    int shown_in_panel = 0;

    void describe(Options& options);
    void add_rows(Panel& panel);
    void apply(std::vector<Prop>& props) const;
};
