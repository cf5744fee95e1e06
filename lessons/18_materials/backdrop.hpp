// Draws the panorama over the whole window.
#pragma once

#include "common/framebuffer.hpp"
#include "lessons/18_materials/conditions.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/print.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders(const Definitions& definitions) {
        program = Program("include/skybox.vert", "18_materials/backdrop.frag", {}, definitions);
        print.load_shaders();
    }

    void draw(const Frame& frame, Conditions& now, const PanoramaTexture& panorama, const glm::mat4& clip_from_world) {
        const double detail_degrees = std::max<double>(180.0 / panorama.texels().size().y, 0.7 * now.blur_degrees);
        const double rows = by_quality(2.0, 8.0) * now.camera.pose().field_of_view_degrees / detail_degrees;
        print.bind(glm::ceil(glm::dvec2(frame.size) * std::min(std::max(rows, 32.0) / frame.size.y, 1.0)));
        glDisable(GL_DEPTH_TEST);
        program.use();
        panorama.bind(program);
        program.set("exposure", std::exp2(now.exposure_stops));
        program.set("blur", glm::radians(now.blur_degrees));
        program.set("taps", now.blur_degrees > 0.0f ? by_quality(16, 64) : 1);
        skybox.draw(program, clip_from_world);
        bind_window(frame.size);
        print.draw(false);
    }

private:
    Program program;
    Skybox skybox;
    Print print;
};
