// The sun's shadow map, fitted round the courtyard. Step 15h builds this.
#pragma once

#include "lessons/render/camera_pose.hpp"
#include "lessons/render/courtyard.hpp"
#include "lessons/render/shadow_map.hpp"

class CourtyardShadows {
public:
    void load_shaders() { program = Program("include/courtyard.vert", "include/depth.frag"); }

    /// Draws the map and leaves it bound, so that other things can be added with sun_from_world().
    void cast(const Courtyard& courtyard, glm::vec3 to_sun) {
        const glm::vec3 centre(0.0f, 4.0f, -3.0f);
        const CameraPose sun{centre + reach * to_sun, centre};
        clip_from_world = glm::ortho(-reach, reach, -reach, reach, 0.0f, 2.0f * reach) * sun.view_from_world();
        map.begin();
        glDisable(GL_CULL_FACE);  // a leaf casts a shadow whichever way it faces
        program.use();
        program.set("clip_from_world", clip_from_world);
        courtyard.draw();
    }

    const glm::mat4& sun_from_world() const { return clip_from_world; }

    /// For a program that includes courtyard_light.glsl.
    void bind(Program& lit) const {
        map.bind(lit, "sun_map", DepthReading::four_comparisons);
        lit.set("sun_from_world", clip_from_world);
    }

private:
    static constexpr float reach = 22.0f;  // the radius of a ball that holds all the buildings
    FlatShadowMap map{by_quality(2048, 4096)};
    glm::mat4 clip_from_world{1.0f};
    Program program;
};
