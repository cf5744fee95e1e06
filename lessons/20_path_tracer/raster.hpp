// The same scene by rasterising, to set beside the traced one.
#pragma once

#include "common/runner/frame.hpp"
#include "lessons/20_path_tracer/aim.hpp"
#include "lessons/20_path_tracer/still_life.hpp"
#include "lessons/render/environment.hpp"
#include "lessons/render/float_target.hpp"
#include "lessons/render/framing.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/shadow_map.hpp"

class Raster {
public:
    Raster(const std::vector<Prop>& props, const Bounds& box, const formats::Panorama& sky)
        : bounds(box), environment(sky) {
        for (const Prop& prop : props) models.emplace_back(GpuModel(prop.model), prop.world_from_model);
        const glm::vec3 to_key = environment.key.direction, centre = bounds.centre();
        const glm::vec3 up = std::abs(to_key.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
        light_from_world = glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
                           glm::lookAt(glm::vec3(0.0f), -to_key, up) * glm::translate(glm::mat4(1.0f), -centre);
        load_shaders();
        ModelProgram depth("include/model_depth.frag");
        shadow.begin();
        for (const auto& [model, matrix] : models) {
            model.draw_layer(Layer::solid, depth, {light_from_world, centre + radius * to_key}, matrix);
        }
    }

    void load_shaders() {
        lit = ModelProgram("20_path_tracer/raster.frag");
        backdrop = Program("include/full_screen.vert", "20_path_tracer/wipe.frag");
    }

    /// Fills the bound framebuffer: rasterised as far as `wipe`, and traced from there on.
    void draw(const Frame& frame, const CameraPose& pose, const Texture& traced, float wipe) {
        backdrop.use();
        aim(backdrop, pose, frame.aspect());
        environment.panorama.bind(backdrop);
        backdrop.bind("traced", traced);
        backdrop.set("wipe", wipe);
        cover_viewport(triangle);

        const auto prepare = [&](Program& program) {
            environment.bind(program);
            shadow.bind(program, "shadow_map", DepthReading::four_comparisons);
            program.set("light_from_world", light_from_world);
            program.set("shadow_texel", 2.0f * radius / static_cast<float>(shadow.side()));
        };
        const ModelView view{clip_from_world_for(pose, frame.aspect(), bounds), pose.eye};
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, static_cast<int>(std::round(wipe * static_cast<float>(frame.size.x))), frame.size.y);
        for (const auto& [model, matrix] : models) model.draw(lit, view, matrix, prepare);
        glDisable(GL_SCISSOR_TEST);
    }

private:
    Bounds bounds;
    float radius = std::max(static_cast<float>(bounds.radius()), 1e-20f);
    Environment environment;
    std::vector<std::pair<GpuModel, glm::mat4>> models;
    FlatShadowMap shadow{2048};
    glm::mat4 light_from_world{1.0f};
    ModelProgram lit;
    Program backdrop;
    Mesh triangle = full_screen_triangle();
};
