// The courtyard at dusk. It draws radiance into whichever framebuffer is bound.
#pragma once

#include "lessons/17_film/dusk_sky.hpp"
#include "lessons/17_film/guests.hpp"
#include "lessons/17_film/lamps.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/courtyard.hpp"
#include "lessons/render/courtyard_patterns.hpp"
#include "lessons/render/walking.hpp"

struct NightSettings {
    CameraFlags camera{{{0.3, 0.65, 5.3}, {-1.2, 1.7, -10.5}, 62.0}};
    float dusk = 0.1f, lamps = 1.0f;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        options.add("dusk", dusk, {0.001, 1, true}, "How much light is left in the sky");
        options.add("lamps", lamps, {0, 4}, "How bright the lamps are");
    }
};

class Night {
public:
    explicit Night(NightSettings& chosen) : settings(chosen) {}

    void load_shaders() {
        const Definitions count{"#define LAMPS " + std::to_string(lamps.size()) + "\n"};
        stone = Program("include/courtyard.vert", "17_film/stone.frag", {}, count);
        glowing = Program("include/courtyard.vert", "17_film/bulb.frag");
        water = Program("include/courtyard.vert", "17_film/water.frag");
        patterns.load_shaders();
        sky.load_shaders();
        guests.load_shaders(count);
    }

    void update(const Frame& frame) {
        walk(settings.camera.pose(), frame);
        guests.update(frame.time);
    }

    void draw(float aspect) {
        const CameraPose& pose = settings.camera.pose();
        const glm::mat4 clip_from_world = pose.clip_from_view(aspect, 0.1, 200.0) * pose.view_from_world();
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        guests.draw({clip_from_world, pose.eye}, [&](Program& program) {
            light(program);
            program.set("glow", settings.lamps * glm::vec3(60.0f, 30.0f, 15.0f));
        });
        draw_things(clip_from_world, GL_CCW);
        draw_things(glm::scale(clip_from_world, {1.0f, -1.0f, 1.0f}), GL_CW);
        sky.draw(clip_from_world, settings.dusk);

        water.use();
        water.set("clip_from_world", clip_from_world);
        water.set("eye", glm::vec3(pose.eye));
        glEnable(GL_BLEND);
        glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
        courtyard.draw_water();
        glDisable(GL_BLEND);
    }

private:
    void light(Program& program) const {
        glUniform3fv(program.location("lamp_places"), static_cast<GLsizei>(lamps.size()), &lamps[0].x);
        program.set("lamp_power", settings.lamps * lamp_radiance * lamp_radius * lamp_radius);
        program.set("dusk", settings.dusk);
    }

    void draw_things(const glm::mat4& clip_from_world, GLenum front) {
        glEnable(GL_CULL_FACE);
        glFrontFace(front);
        stone.use();
        stone.set("clip_from_world", clip_from_world);
        patterns.bind(stone);
        light(stone);
        courtyard.draw();

        glowing.use();
        glowing.set("clip_from_world", clip_from_world);
        glowing.set("lamps_lit", settings.lamps);
        bulbs.draw();
        glFrontFace(GL_CCW);
    }

    NightSettings& settings;
    Courtyard courtyard;
    CourtyardPatterns patterns;
    DuskSky sky;
    Mesh bulbs = make_bulbs();
    Guests guests;
    std::vector<glm::vec3> lamps = guests.with_flames(hanging_lamps());
    Program stone, glowing, water;
};
