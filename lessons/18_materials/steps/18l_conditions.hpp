// What the flags and the panel choose.
#pragma once

#include "formats/panoramas/panorama.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/framing.hpp"
#include "lessons/render/tone_curves.hpp"

struct Conditions {
    CameraFlags camera{{{-0.92, 0.27, 0.11}, {0.0, 0.118, 0.0}, 27.0}};
    Path environment;
    float exposure_stops = 0.0f;
    ToneCurve curve = ToneCurve::filmic;
    bool furnace = false;

    void describe(Options& options) {
        camera.describe(options);
        describe_orbiting(options);
        options.add("environment", environment, "A panorama, in a .hdr file, which gives all the light");
        options.add("exposure", exposure_stops, {-40, 40}, "Stops: each one doubles the light").slider({-6, 6});
        options.choose("tone-map", curve, tone_curve_names, "The tone curve");
        options.add("furnace", furnace, "White balls, in the same light from every side").flag_only();
    }

    formats::Panorama read_panorama() const {
        if (furnace) return {{2, 1}, {glm::vec3(0.5f), glm::vec3(0.5f)}};
        return formats::read_panorama(environment.empty() ? find_data("assets/panoramas/interior.hdr") : environment);
    }
};
