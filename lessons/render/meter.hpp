// A light meter, which chooses the exposure without the picture ever leaving the GPU. Step 17e builds this.
#pragma once

#include <array>

#include "common/program.hpp"
#include "common/runner/frame.hpp"
#include "lessons/render/float_target.hpp"

class Meter {
public:
    Meter() {
        fit_float_target(votes, glm::ivec2(zones), GL_RG32F);
        for (Framebuffer* reading : {&before, &latest}) {
            fit_float_target(*reading, glm::ivec2(1), GL_R32F);
            reading->bind();
            glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
        }
    }

    void load_shaders() {
        count = Program("include/full_screen.vert", "include/meter_zones.frag");
        total = Program("include/full_screen.vert", "include/meter_total.frag");
    }

    /// Lets time pass. On the first frame, and while the clock stands still, the meter goes straight to its answer.
    void update(const Frame& frame) {
        constexpr float adapting_seconds = 0.6f;
        const bool has_reading = std::exchange(measured, false);
        if (has_reading) std::swap(before, latest);
        share = has_reading && frame.step > 0.0f ? 1.0f - std::exp(-frame.step / adapting_seconds) : 1.0f;
    }

    /// `small` holds radiance times `gain`. The reading stays between `limits.x` and `limits.y` stops.
    void measure(const Texture& small, glm::vec2 limits, float gain = 1.0f) {
        constexpr float nearly_black = 0.002f;  // on the screen, even at the longest exposure
        votes.bind();
        count.use();
        count.bind("source", small);
        count.set("gain", gain);
        count.set("darkest", nearly_black / std::exp2(limits.y));
        count.set("zones", zones);
        cover_viewport(triangle);

        latest.bind();
        total.use();
        total.bind("votes", votes.colour);
        total.bind("before", before.colour);
        total.set("zones", zones);
        total.set("limits", limits);
        total.set("share", share);
        cover_viewport(triangle);
        measured = true;
    }

    /// One texel, whose red is the exposure in stops.
    const Texture& reading() const { return latest.colour; }

private:
    static constexpr int zones = 16;
    Framebuffer votes, before, latest;
    float share = 1.0f;
    bool measured = false;
    Program count, total;
    Mesh triangle = full_screen_triangle();
};
