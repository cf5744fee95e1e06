// What the flags and the panel choose.
#pragma once

#include "formats/panoramas/panorama.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/framing.hpp"

struct Conditions {
    CameraFlags camera{{{0.0, 0.0, 7.8}, {0.0, 0.0, 0.0}, 27.0}};
    Path environment;
    FilmSettings film{.bloom = 0.0f};
    bool furnace = false;

    void describe(Options& options) {
        camera.describe(options);
        describe_orbiting(options);
        options.add("environment", environment, "A panorama, in a .hdr file, which gives all the light");
        film.describe(options);
        options.add("furnace", furnace, "White balls, in the same light from every side").flag_only();
    }

    float exposure() const { return std::exp2(film.exposure_stops); }

    formats::Panorama read_panorama() const {
        if (furnace) return {{2, 1}, {glm::vec3(0.5f), glm::vec3(0.5f)}};
        return formats::read_panorama(environment.empty() ? find_data("assets/panoramas/interior.hdr") : environment);
    }
};
