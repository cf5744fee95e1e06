// Particles that are moved by the CPU.
#pragma once

#include <random>

#include "lessons/08_wind/earth.hpp"
#include "lessons/08_wind/flat_map.hpp"

class CpuParticles {
public:
    explicit CpuParticles(int count) : all(count) {
        for (Particle& particle : all) particle.point = anywhere();
    }

    void load_shaders() { program = Program("08_wind/dot.vert", "08_wind/flat.frag"); }

    void move_and_draw(const Frame& frame, float depth) {
        for (Particle& particle : all) move(particle, frame.step);
        dots.set_vertices(all, GL_STREAM_DRAW);
        program.use();
        program.set("map_scale", map_scale(frame));
        program.set("depth", depth);
        dots.draw(GL_POINTS);
    }

private:
    struct Particle {
        glm::vec3 point;  // on a sphere of radius 1
        float speed;      // metres per second
    };

    void move(Particle& particle, float seconds) {
        if (chance() < seconds / lifetime_seconds) particle.point = anywhere();
        const glm::vec2 blowing = wind.at(degrees_of(particle.point)).value_or(glm::vec2(0.0f));
        const glm::vec3 east = glm::normalize(glm::cross(glm::vec3(0.0f, 1.0f, 0.0f), particle.point));
        const glm::vec3 north = glm::cross(particle.point, east);
        const glm::vec3 metres = (blowing.x * east + blowing.y * north) * seconds * time_lapse;
        particle.point = glm::normalize(particle.point + metres / earth_radius_metres);
        particle.speed = glm::length(blowing);
    }

    /// From 0 up to 1.
    float chance() { return static_cast<float>(random() >> 8) / 16'777'216.0f; }

    glm::vec3 anywhere() {
        const float longitude = 360.0f * chance() - 180.0f;
        const float height = 2.0f * chance() - 1.0f;  // even in height is even by area; even in latitude is not
        return direction_from_degrees({longitude, glm::degrees(std::asin(height))});
    }

    formats::Wind wind = shipped_file().wind("10 m", 0);
    std::mt19937 random{8};
    std::vector<Particle> all;
    Mesh dots{all, {3, 1}};
    Program program;
};
