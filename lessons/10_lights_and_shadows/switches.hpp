// Which props are on the set, what they are made of, and which of them cast and receive shadows.
#pragma once

#include <set>
#include <sstream>

#include "common/runner/options.hpp"
#include "common/runner/panel.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

/// Props with the same name, such as a jug and its handle, are switched together.
inline const std::vector<std::string> prop_names{
    "unlit-pear", "normal-pear", "lambert-pear", "phong-pear", "blinn-phong-pear", "jug",
    "bottle",     "bowl",        "oranges",      "book",       "candle",           "panel",
    "cloth",      "table",       "wall",         "window"};

/// A flag's list of props, such as "jug,bottle".
struct PropNames {
    std::set<std::string> names;

    static PropNames parse(const std::string& list) {
        PropNames parsed;
        std::istringstream words(list);
        for (std::string word; std::getline(words >> std::ws, word, ',');) {
            parsed.names.insert(prop_names[parse_choice(word, prop_names)]);
        }
        return parsed;
    }

    std::string text() const {
        std::string list;
        for (const std::string& name : names) list += (list.empty() ? "" : ",") + name;
        return list;
    }
};

struct Switches {
    PropNames without, not_casting, not_receiving;
    int material = 0;  ///< 0 leaves each prop its own; the rest follow Material
    bool grain = true;
    int shown_in_panel = 0;

    void describe(Options& options) {
        options.choose("material", material, {"own", "unlit", "normal", "lambert", "phong", "blinn-phong"},
                       "Make everything of one material");
        options.add("grain", grain, "Wood grain, and other mottling").flag_only();
        options.add("without", without, "Objects to take away, such as jug,bottle,window").flag_only();
        options.add("not-casting", not_casting, "Objects that cast no shadow").flag_only();
        options.add("not-receiving", not_receiving, "Objects that no shadow falls on").flag_only();
    }

    void add_rows(Panel& panel) {
        panel.list("Object", shown_in_panel, prop_names);
        const std::string& name = prop_names[shown_in_panel];
        const auto row = [&](const char* label, PropNames& exceptions) {
            if (bool on = !exceptions.names.contains(name); panel.tick_box(label, on)) {
                exceptions.names.erase(name);
                if (!on) exceptions.names.insert(name);
            }
        };
        row("Is there", without);
        row("Casts shadows", not_casting);
        row("Receives shadows", not_receiving);
    }

    bool casts(const std::string& name) const {
        return !without.names.contains(name) && !not_casting.names.contains(name);
    }

    Props applied_to(Props props) const {
        std::erase_if(props, [&](const Prop& prop) { return without.names.contains(prop.name); });
        for (Prop& prop : props) {
            if (!casts(prop.name)) prop.casts = false;
            if (not_receiving.names.contains(prop.name)) prop.receives = false;
            if (material > 0) prop.finish.material = static_cast<Material>(material - 1);
            if (!grain) prop.finish.pale = prop.finish.dark;
        }
        return props;
    }
};
