// What the flags and the panel can change.
#pragma once

#include "lessons/21_atmosphere/eye.hpp"
#include "lessons/render/film_settings.hpp"

enum class Planet { earth, mars };

struct Conditions {
    Eye eye;
    glm::dvec2 sun{225.0, 4.0};
    FilmSettings film{.exposure_stops = 4.0f, .bloom = 0.0f};
    Planet planet = Planet::earth;
    float dust = 1.0f;

    void describe(Options& options) {
        eye.describe(options);
        options.add("sun", sun, azimuth_elevation, "Where the Sun is, as for --look");
        options.choose("planet", planet, {"earth", "mars"}, "Whose air and ground");
        options.add("dust", dust, {0, 30}, "How many times the usual dust");
        film.describe(options);
    }
};
