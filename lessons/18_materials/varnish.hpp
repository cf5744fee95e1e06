// A small picture of all that the table's top mirrors.
#pragma once

#include "lessons/render/float_target.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/skybox.hpp"

class Varnish {
public:
    void load_shaders() { program = Program("include/skybox.vert", "18_materials/varnish.frag"); }

    /// Sends drawing to the mirror, and gives the view to draw the exhibit from.
    ModelView begin(const Frame& frame, const ModelView& view) {
        const int rows = std::min(by_quality(90, 400), frame.size.y);
        const glm::ivec2 size(std::clamp(rows * frame.size.x / frame.size.y, 1, 8 * rows), rows);
        fit_float_target(mirrored, size, GL_RGBA16F, GL_DEPTH_COMPONENT24);
        fit_float_target(coat, size);
        mirrored.bind();
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const glm::vec3 flip_x(-1.0f, 1.0f, 1.0f), flip_y(1.0f, -1.0f, 1.0f);
        return {glm::scale(glm::mat4(1.0f), flip_x) * glm::scale(view.clip_from_world, flip_y), view.eye * flip_y};
    }

    /// Blurs what was drawn, and puts the sky behind it. `prepare` sets the lights.
    void finish(const ModelView& view, const GpuModel::Prepare& prepare) {
        coat.bind();
        program.use();
        prepare(program);
        program.bind("mirrored", mirrored.colour);
        program.set("picture_size", glm::vec2(coat.size()));
        program.set("eye", view.eye);
        program.set("taps", by_quality(7, 24));
        skybox.draw(program, view.clip_from_world);
    }

    /// For table.frag.
    void bind(Program& user, glm::ivec2 film_size) const {
        user.bind("varnish", coat.colour);
        user.set("film_size", glm::vec2(film_size));
    }

private:
    Framebuffer mirrored, coat;
    Program program;
    Skybox skybox;
};
