// Particles moved by the CPU, for steps 08a and 08b.
#pragma once

#include <random>

#include "lessons/08_wind/map_view.hpp"
#include "lessons/08_wind/steps/flat_map.hpp"

struct Particle {
    glm::vec3 point;  // on a sphere of radius 1
    float speed;      // metres per second
};

class CpuParticles {
public:
    explicit CpuParticles(int count) : all(count) {
        for (Particle& particle : all) particle.point = anywhere();
    }

    void move(float seconds) {
        for (Particle& particle : all) {
            if (chance() < seconds / lifetime_seconds) particle.point = anywhere();
            const glm::vec2 blowing = wind.at(degrees_of(particle.point)).value_or(glm::vec2(0.0f));
            const glm::vec3 east = glm::normalize(glm::cross(glm::vec3(0.0f, 0.0f, 1.0f), particle.point));
            const glm::vec3 north = glm::cross(particle.point, east);
            const glm::vec3 metres = (blowing.x * east + blowing.y * north) * seconds * time_lapse;
            particle.point = glm::normalize(particle.point + metres / earth_radius_metres);
            particle.speed = glm::length(blowing);
        }
    }

    std::vector<Particle> all;

private:
    /// From 0 up to 1. The standard's distributions differ from one library to the next; its engines do not.
    float chance() { return static_cast<float>(random() >> 8) / 16'777'216.0f; }

    glm::vec3 anywhere() {
        const float longitude = 360.0f * chance() - 180.0f;
        const float z = 2.0f * chance() - 1.0f;  // even in height is even by area; even in latitude is not
        return point_at_degrees({longitude, glm::degrees(std::asin(z))});
    }

    Wind wind = shipped_wind();
    std::mt19937 random{8};
};
