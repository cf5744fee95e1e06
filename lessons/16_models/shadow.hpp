// A small shadow map, which models are drawn into afresh in every frame.
#pragma once

#include "lessons/render/camera_pose.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/shadow_map.hpp"

class Shadow {
public:
    void load_shaders() { program = ModelProgram("include/model_depth.frag"); }

    /// Clears the map, and aims it at a ball.
    void begin(glm::vec3 centre, float radius, glm::vec3 to_light) {
        const CameraPose light{centre + radius * to_light, centre};
        const glm::mat4 box = glm::ortho(-radius, radius, -radius, radius, 0.0f, 3.0f * radius);
        view = {box * light.view_from_world(), light.eye};
        map.begin();
    }

    void add(const GpuModel& model, const glm::mat4& world_from_model) {
        model.draw_layer(Layer::solid, program, view, world_from_model);
    }

    void bind(Program& lit) const {
        map.bind(lit, "model_shadows", DepthReading::four_comparisons);
        lit.set("model_shadows_from_world", view.clip_from_world);
    }

private:
    FlatShadowMap map{by_quality(256, 1024)};
    ModelProgram program;
    ModelView view{};
};
