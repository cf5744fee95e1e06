// Film: a lesson draws radiance on it, and it develops that into the window's picture. Step 17k builds this.
#pragma once

#include "lessons/render/bloom.hpp"
#include "lessons/render/film_settings.hpp"
#include "lessons/render/meter.hpp"
#include "lessons/render/print.hpp"
#include "lessons/render/shrinker.hpp"

class Film {
public:
    /// The settings must outlive the film, which follows any change in them.
    explicit Film(const FilmSettings& chosen) : settings(chosen) {}

    void load_shaders() {
        build_developer(choices(settings.in_effect()));
        half.load_shaders();
        quarter.load_shaders();
        meter.load_shaders();
        bloom.load_shaders();
        print.load_shaders();
    }

    /// Lets automatic exposure adapt gradually. Without it, the exposure jumps to suit each frame.
    void update(const Frame& frame) { meter.update(frame); }

    /// A scale for `bind`. At low quality the film has at most so many rows, and at high twice as many as the window.
    static float scale_for(const Frame& frame, int most_rows) {
        return by_quality(std::min(static_cast<float>(most_rows) / static_cast<float>(frame.size.y), 1.0f), 2.0f);
    }

    /// Sends drawing here, without clearing. A `scale` of 0.5 draws a quarter of the pixels; 2 draws four for each.
    void bind(const Frame& frame, float scale = 1.0f) {
        constexpr int longest_side = 4096;  // a window larger than half of this has fine enough pixels already
        if (scale * static_cast<float>(std::max(frame.size.x, frame.size.y)) > longest_side)
            scale = std::min(scale, 1.0f);
        fit_float_target(target, glm::ceil(glm::vec2(frame.size) * scale), GL_RGBA16F, GL_DEPTH_COMPONENT24);
        target.bind();
    }

    /// Develops what was drawn, and sends drawing to the window again. What was drawn is radiance times `gain`.
    void show(const Frame& frame, float gain = 1.0f) { show(frame, target.colour, gain); }

    /// The same for any texture of floats.
    void show(const Frame& frame, const Texture& drawn, float gain = 1.0f) {
        const FilmSettings now = settings.in_effect();
        const Texture& light = drawn.size() == 2 * frame.size ? half.shrink(drawn) : drawn;
        const Texture& small = now.automatic || now.bloom > 0.0f ? quarter.shrink(light) : light;
        if (now.automatic) meter.measure(small, now.meter_limits, gain);
        const Texture& glow = now.bloom > 0.0f ? bloom.spread(small) : small;

        const bool for_print = now.fxaa || light.size() != frame.size;
        for_print ? print.bind(light.size()) : bind_window(frame.size);
        if (choices(now) != built_for) build_developer(choices(now));
        program.use();
        program.bind("light", light);
        program.bind("reading", meter.reading());
        if (now.bloom > 0.0f) {
            program.bind("glow", glow);
            program.set("bloom", now.bloom);
        }
        program.set("glow_fit", glm::vec2(light.size()) / glm::vec2(quarter.block * glow.size()));
        program.set("metered", now.automatic ? 1.0f : 0.0f);
        program.set("by_hand", std::exp2(now.exposure_stops) / gain);
        program.set("dither", now.curve == ToneCurve::none ? 0.0f : 1.0f);
        program.set("for_print", for_print);
        cover_viewport(triangle);
        if (!for_print) return;
        bind_window(frame.size);
        print.draw(now.fxaa);
    }

    glm::ivec2 size() const { return target.size(); }
    const Texture& colour() const { return target.colour; }
    const Texture& depth() const { return target.depth; }

private:
    static std::string choices(const FilmSettings& now) {
        return define_curve(now.curve).text + (now.bloom > 0.0f ? "#define BLOOM true\n" : "#define BLOOM false\n");
    }

    void build_developer(const std::string& definitions) {
        program = Program("include/film.vert", "include/film.frag", {}, {definitions});
        built_for = definitions;
    }

    const FilmSettings& settings;
    Framebuffer target;
    Shrinker half{2}, quarter{4};
    Meter meter;
    Bloom bloom;
    Print print;
    Program program;
    std::string built_for;
    Mesh triangle = full_screen_triangle();
};
