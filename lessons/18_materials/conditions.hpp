// What the flags and the panel choose.
#pragma once

#include "formats/panoramas/panorama.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/framing.hpp"

struct Conditions {
    CameraFlags camera{{{-0.92, 0.27, 0.11}, {0.0, 0.118, 0.0}, 27.0}};
    Path environment;
    FilmSettings film{.bloom = 0.0f};
    float blur_degrees = 0.8f;

    void describe(Options& options) {
        camera.describe(options);
        describe_orbiting(options);
        options.add("environment", environment, "A panorama, in a .hdr file, which gives all the light");
        film.describe(options);
        options.add("blur", blur_degrees, {0, 3}, "How far the lens spreads the background, in degrees");
    }

    float exposure() const { return std::exp2(film.exposure_stops); }

    formats::Panorama read_panorama() const {
        return formats::read_panorama(environment.empty() ? find_data("assets/panoramas/interior.hdr") : environment);
    }
};
