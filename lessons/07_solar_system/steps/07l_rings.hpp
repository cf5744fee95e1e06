// Draws Saturn's rings.
#pragma once

#include "common/files.hpp"
#include "common/mesh.hpp"
#include "common/texture.hpp"
#include "lessons/07_solar_system/steps/07i_model_space.hpp"

/// A triangle strip round the y axis that covers at least the band between the two radii.
inline Mesh make_band(float inner, float outer) {
    constexpr int sides = 48;
    const float half_side = glm::radians(180.0f) / sides;
    std::vector<glm::vec3> corners;
    for (int side = 0; side <= sides; ++side) {
        const glm::vec3 outward = direction_from_degrees({360.0 * (side % sides) / sides, 0.0});
        corners.push_back(outward * inner);
        corners.push_back(outward * outer / std::cos(half_side));
    }
    return {corners, {3}};
}

class Rings {
public:
    void load_shaders() { program = Program("07_solar_system/rings.vert", "07_solar_system/steps/07l_rings.frag"); }

    /// For any program, in use, that includes rings.glsl.
    void bind(Program& user) const {
        user.bind("rings", picture);
        user.set("rings_span", glm::vec2(rings_inner, rings_outer));
    }

    void draw(const Viewpoint& view) {
        use_for(program, view, Saturn);
        bind(program);
        glDisable(GL_CULL_FACE);
        band.draw(GL_TRIANGLE_STRIP);
        glEnable(GL_CULL_FACE);
    }

private:
    Mesh band = make_band(rings_inner, rings_outer);
    Texture picture{read_image(find_data("assets/planets/saturn_rings.png"))};
    Program program;
};
