// Hands a MapView to view.glsl.
#pragma once

#include "common/program.hpp"
#include "lessons/08_wind/map_view.hpp"

inline std::string projection_definition(Projection projection) {
    return "#define PROJECTION " + std::to_string(static_cast<int>(projection)) + "\n";
}

inline void set_view(Program& program, const MapView& view) {
    // Only the azimuthal projections use the matrix, and asking for it in the others would earn a warning.
    if (is_azimuthal(view.projection)) program.set("view.view_from_earth", view.view_from_earth);
    program.set("view.placing", glm::vec4(view.origin_pixel, view.pixels_per_radius, view.middle_longitude));
}
