#include "lessons/10_lights_and_shadows/switches.hpp"

#include <sstream>

#include "lessons/10_lights_and_shadows/still_life.hpp"

PropNames PropNames::parse(const std::string& list) {
    PropNames parsed;
    std::istringstream words(list);
    for (std::string word; std::getline(words >> std::ws, word, ',');) {
        parsed.names.insert(prop_names[parse_choice(word, prop_names)]);
    }
    return parsed;
}

std::string PropNames::text() const {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ",") + name;
    return list;
}

void Switches::describe(Options& options) {
    std::vector<std::string> materials = material_names;
    materials.insert(materials.begin(), "own");
    options.choose("material", material, materials, "Make everything of one material");
    options.add("grain", grain, "Wood grain, and other mottling").flag_only();
    options.add("without", without, "Objects to take away, such as jug,bottle,window").flag_only();
    options.add("not-casting", not_casting, "Objects that cast no shadow").flag_only();
    options.add("not-receiving", not_receiving, "Objects that no shadow falls on").flag_only();
}

void Switches::add_rows(Panel& panel) {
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

void Switches::apply(std::vector<Prop>& props) const {
    std::erase_if(props, [&](const Prop& prop) { return without.names.contains(prop.name); });
    for (Prop& prop : props) {
        if (not_casting.names.contains(prop.name)) prop.casts = false;
        if (not_receiving.names.contains(prop.name)) prop.receives = false;
        if (material > 0) prop.finish.material = static_cast<Material>(material - 1);
        if (!grain) prop.finish.grain_colour = prop.finish.colour;
    }
}
