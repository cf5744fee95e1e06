#include "lessons/14_tiled_globe/sky.hpp"

#include "lessons/14_tiled_globe/squares.hpp"

void set_air(Program& program, const View& view, glm::dvec2 sun_degrees) {
    // A low sun shows off a mountain, but would leave half of the globe in the dark, so it climbs with the camera.
    const double climb = 0.4 * glm::smoothstep(2e5, 12e6, view.pose.altitude_metres);
    const double bearing = glm::radians(sun_degrees.x), height = glm::radians(glm::mix(sun_degrees.y, 90.0, climb));
    const glm::dvec3 local(std::cos(height) * std::sin(bearing), std::cos(height) * std::cos(bearing),
                           std::sin(height));
    program.set("to_sun", glm::vec3(ecef_from_enu_axes(view.pose.place()) * local));
    program.set("eye_km", glm::vec3(0.001 * view.eye * glm::dvec3(1.0, 1.0, 1.0 / (1.0 - wgs84_flattening))));
}

Sky::Sky() {
    constexpr int columns = 128, rows = 29;
    std::vector<glm::vec2> vertices = unit_grid(columns, rows);
    for (glm::vec2& vertex : vertices) vertex.y = (std::round(vertex.y * rows) - 1.0f) / (rows - 1);
    rings = Mesh(vertices, {2}, grid_indices(columns, rows));
}

void Sky::load_shaders() {
    program = Program("14_tiled_globe/sky.vert", "14_tiled_globe/sky.frag");
    stars.load_shaders();
}

void Sky::draw_stars(const View& view, float pixel_ratio) {
    const glm::dmat4 earth_from_sky(glm::dmat3(0, 1, 0, 0, 0, 1, 1, 0, 0));  // the sky's pole is y, and the Earth's z
    glDisable(GL_DEPTH_TEST);
    stars.draw(view.clip_from_relative(1.0) * earth_from_sky, pixel_ratio);
}

void Sky::draw_air(const View& view, glm::dvec2 sun_degrees) {
    glDisable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    program.use();
    program.set("clip_from_relative", glm::mat4(view.clip_from_relative(1.0)));
    set_air(program, view, sun_degrees);
    rings.draw();
    glDisable(GL_BLEND);
    glDepthFunc(GL_LESS);
}
