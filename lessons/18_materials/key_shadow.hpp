// Shadow maps of an exhibit. Nothing moves, so each is drawn once.
#pragma once

#include "lessons/18_materials/exhibit.hpp"
#include "lessons/render/key_light.hpp"
#include "lessons/render/shadow_map.hpp"

class ShadowCaster {
public:
    explicit ShadowCaster(int texels) : map(texels) {}

    /// Draws the map for a distant light.
    void cast(const Exhibit& exhibit, glm::vec3 to_light) {
        const glm::vec3 up = std::abs(to_light.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
        const glm::vec3 centre = exhibit.bounds.centre();
        const float radius = std::max<float>(exhibit.bounds.radius(), 1e-20f);
        const float depth = radius + 2.0f * static_cast<float>(exhibit.room().radius());
        light_from_world = glm::ortho(-radius, radius, -radius, radius, -depth, depth) *
                           glm::lookAt(glm::vec3(0.0f), -to_light, up) * glm::translate(glm::mat4(1.0f), -centre);
        texel_width = 2.0f * radius / static_cast<float>(map.side());
        map.begin();
        exhibit.draw(painter, {light_from_world, centre + depth * to_light});
    }

    void bind(Program& program) const {
        map.bind(program, "shadow_map", DepthReading::four_comparisons);
        program.set("light_from_world", light_from_world);
        program.set("shadow_texel", texel_width);
    }

private:
    FlatShadowMap map;
    Painter painter{Program("18_materials/ball.vert", "include/depth.frag"), ModelProgram("include/model_depth.frag")};
    glm::mat4 light_from_world{1.0f};
    float texel_width = 0.0f;
};

struct KeyShadow : ShadowCaster {
    KeyShadow(const Exhibit& exhibit, const KeyLight& key) : ShadowCaster(by_quality(1024, 2048)) {
        cast(exhibit, key.direction);
    }
};
