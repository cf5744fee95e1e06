// What the flags and the panel choose.
#pragma once

#include "formats/panoramas/panorama.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/film_settings.hpp"
#include "lessons/render/framing.hpp"

struct Conditions {
    CameraFlags camera{{{1.5, 0.7, 3.9}, {0.12, 0.6, 0.3}, 30.0}};
    FilmSettings film{.exposure_stops = 0.6f};
    Path environment;
    int bounces = 8;
    int samples = 1;
    float aperture = 0.008f;

    void describe(Options& options) {
        camera.describe(options);
        describe_orbiting(options);
        options.add("environment", environment, "A panorama, in a .hdr file, which lights the scene").flag_only();
        options.add("bounces", bounces, {0, 32}, "The most times that a path may be reflected");
        options.add("samples", samples, {1, 16384, true}, "Paths for each pixel in each frame").when_repeatable("1");
        options.add("aperture", aperture, {0, 0.1}, "The lens's radius, as a share of the distance to the target");
        film.describe(options);
    }

    formats::Panorama read_panorama() const {
        return formats::read_panorama(environment.empty() ? find_data("assets/panoramas/sunset.hdr") : environment);
    }
};
