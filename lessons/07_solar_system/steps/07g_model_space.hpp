// Tells a shader where things are in a body's own space, where its radius is 1 and y is north.
#pragma once

#include "common/program.hpp"
#include "lessons/07_solar_system/steps/07f_viewpoint.hpp"

/// The true place of another body, whatever the scale of the picture.
inline glm::vec3 truly_from(Body body, Body other, Date date) {
    const glm::dvec3 step_km = (from_sun_au(other, date) - from_sun_au(body, date)) * km_per_au;
    return glm::transpose(ecliptic_from_body(body, date)) * step_km / facts(body).radius_km;
}

/// Uses the program, and sets the uniforms that say where the body, the eye and the Sun are.
inline void use_for(Program& program, const Viewpoint& view, Body body) {
    const glm::dmat3 body_from_ecliptic = glm::transpose(ecliptic_from_body(body, view.date));
    program.use();
    program.set("clip_from_model", view.clip_from_model(body));
    program.set("squash", glm::vec3(1.0, 1.0 - facts(body).flattening, 1.0));
    program.set("eye", glm::vec3(body_from_ecliptic * -view.from_eye_au(body) / view.radius_au(body)));
    if (body != Sun) program.set("sun", truly_from(body, Sun, view.date));
}
