// The courtyard at dusk, with its lanterns and its fox.
#pragma once

#include "lessons/16_models/fox_run.hpp"
#include "lessons/16_models/pool_scissor.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/16_models/shadow.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/courtyard.hpp"
#include "lessons/render/courtyard_patterns.hpp"
#include "lessons/render/cube_map.hpp"
#include "lessons/render/quick_maps.hpp"
#include "lessons/render/skybox.hpp"

const CameraPose dusk_camera{{5.0, 0.9, 5.7}, {0.0, 1.5, 1.5}, 64.0};

class Dusk {
public:
    Dusk() {
        const glm::vec4 lamp_in_model(9.58f, 18.0f, 0.0f, 1.0f);
        for (const glm::vec3 foot : {glm::vec3(4.5f, 0, 3), {4.5f, 0, -3}, {-4.5f, 0, -3}, {-4.5f, 0, 3}}) {
            posts.push_back(placed(foot, glm::vec3(0.13f), foot.x > 0.0f ? 180.0f : 0.0f));
            lamps.emplace_back(posts.back() * lamp_in_model);
        }
    }

    void load_shaders() {
        stone = with_blocks(Program("include/courtyard.vert", "16_models/dusk_stone.frag"));
        pool = Program("include/courtyard.vert", "16_models/dusk_pool.frag");
        backdrop = with_blocks(Program("include/skybox.vert", "16_models/dusk_sky.frag"));
        models = ModelProgram("16_models/dusk_model.frag");
        canvas.load_shaders();
        shadow.load_shaders();
        patterns.load_shaders();

        const glm::vec3 afterglow(1.3f, 0.26f, 0.1f), zenith(0.0f, 0.04f, 0.2f), horizon(1.0f, 0.42f, 0.12f);
        daylight.fill(Daylight{direction_at(300.0, -2.0), afterglow, zenith, horizon});
        Program painter = with_blocks(Program("include/skybox.vert", "16_models/dusk_paint_sky.frag"));
        painter.use();
        sky.paint(painter);
    }

    void draw(const Frame& frame, const CameraPose& camera) {
        const FoxRun run = fox_run(fox.data(), frame.time);
        fox.set_pose(run.pose);
        shadow.begin(run.world_from_fox[3], 1.3f, {0.0f, 1.0f, 0.0f});
        shadow.add(fox, run.world_from_fox);

        const glm::dvec3 flip(1.0, -1.0, 1.0);
        const ModelView below = view_of({flip * camera.eye, flip * camera.target, camera.field_of_view_degrees}, frame);
        reflection.bind(frame, by_quality(0.3f, 1.5f));
        scissor_to_pool(below.clip_from_world, reflection.size());
        draw_from(below, run);
        glDisable(GL_SCISSOR_TEST);

        const ModelView view = view_of(camera, frame);
        canvas.bind(frame, by_quality(0.7f, 2.0f));
        draw_from(view, run);
        pool.use();
        pool.set("clip_from_world", view.clip_from_world);
        pool.set("frame_pixels", glm::vec2(canvas.size()));
        pool.set("seconds", static_cast<float>(std::fmod(frame.time, glm::pi<double>())));
        pool.bind("from_below", reflection.colour());
        courtyard.draw_water();
        canvas.show(frame);
    }

private:
    static ModelView view_of(const CameraPose& camera, const Frame& frame) {
        return {camera.clip_from_view(frame.aspect(), 0.1, 500.0) * camera.view_from_world(), camera.eye};
    }

    void draw_from(const ModelView& view, const FoxRun& run) {
        const auto set_lamps = [&](Program& program) {
            glUniform3fv(program.location("lamps"), static_cast<GLsizei>(lamps.size()), &lamps[0].x);
            shadow.bind(program);
        };
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        fox.draw(models, view, run.world_from_fox, set_lamps);
        for (const glm::mat4& post : posts) lantern.draw(models, view, post, set_lamps);

        stone.use();
        stone.set("clip_from_world", view.clip_from_world);
        stone.set("eye", view.eye);
        set_lamps(stone);
        patterns.bind(stone);
        glEnable(GL_CULL_FACE);
        courtyard.draw();
        glDisable(GL_CULL_FACE);

        backdrop.use();
        backdrop.set("eye", view.eye);
        set_lamps(backdrop);
        sky.bind(backdrop, "sky");
        skybox.draw(backdrop, view.clip_from_world);
    }

    Courtyard courtyard;
    CourtyardPatterns patterns;
    GpuModel lantern{with_quick_maps(shipped_model("lantern"))}, fox{shipped_model("fox")};
    std::vector<glm::mat4> posts;
    std::vector<glm::vec3> lamps;
    UniformBlock daylight{"Daylight"};
    CubeMap sky{by_quality(128, 512), GL_SRGB8_ALPHA8};
    Skybox skybox;
    Shadow shadow;
    Canvas canvas, reflection;
    Program stone, pool, backdrop;
    ModelProgram models;
};
