// How a Film develops its picture, with a flag and a row in the panel for each choice. Step 17k builds this.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/render/tone_curves.hpp"

struct FilmSettings {
    float exposure_stops = 0.0f;  ///< with `automatic`, on top of what the meter chooses
    ToneCurve curve = ToneCurve::filmic;
    bool automatic = false;
    glm::vec2 meter_limits{-16.0f, 24.0f};  ///< the fewest and the most stops that the meter may choose
    float bloom = 0.04f;
    bool fxaa = false;

    void describe(Options& options) {
        options.add("exposure", exposure_stops, {-40, 40}, "Stops: each one doubles the light").slider({-10, 10});
        options.choose("tone-map", curve, tone_curve_names, "The tone curve; none also turns off every other effect");
        options.add("auto-exposure", automatic, "Follow the light meter, and add --exposure to its reading");
        options.add("bloom", bloom, {0, 1}, "The share of the light that the lens spreads").slider({0, 0.3});
        options.add("fxaa", fxaa, "Smooth the edges in the finished picture");
    }

    /// With no curve the picture is a measurement, which nothing but the exposure may change.
    FilmSettings in_effect() const {
        return curve == ToneCurve::none ? FilmSettings{exposure_stops, curve, false, meter_limits, 0.0f, false} : *this;
    }
};
