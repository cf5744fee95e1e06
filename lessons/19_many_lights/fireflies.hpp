// Swarms of small lamps that fly round the courtyard.
#pragma once

#include <array>

#include "lessons/19_many_lights/view.hpp"
#include "lessons/render/hash.hpp"
#include "lessons/render/sheet.hpp"

struct Track {
    glm::vec3 centre, half_size;
};
const std::array<Track, 10> tracks{{
    {{0, 0.4f, 0}, {1.4f, 0, 4.6f}},       // over the pool
    {{0, 0.4f, 0}, {3.9f, 0, 7.0f}},       // over the paving
    {{0, 0.4f, 0}, {6.6f, 0, 9.6f}},       // past the feet of the columns
    {{0, 4.2f, 0}, {6.9f, 0, 9.9f}},       // past the arches
    {{0, 1.5f, 0}, {9.9f, 0, 12.9f}},      // along the back walls
    {{0, 2.7f, -12.8f}, {7.0f, 0, 0.1f}},  // in the north gallery
    {{0, 6.2f, -11.8f}, {7.0f, 0, 0.3f}},  // over its roof
    {{0, 7.6f, -16}, {2.7f, 0, 2.7f}},     // round the tower
    {{0, 11.1f, -16}, {2.7f, 0, 2.7f}},    // round the belfry
    {{0, 10.4f, -16}, {1.6f, 0, 1.6f}},    // inside it
}};
const std::array<glm::vec3, 4> firefly_colours{
    {{1.0f, 0.42f, 0.06f}, {0.02f, 0.45f, 0.8f}, {1.0f, 0.3f, 0.03f}, {1.0f, 0.08f, 0.4f}}};

/// A rectangle with round corners: one lap for each whole number.
inline glm::vec3 along_track(const Track& track, double laps) {
    const glm::vec3 way = round_y(static_cast<float>(glm::fract(laps)));
    const float squareness = std::pow(std::pow(way.x, 12.0f) + std::pow(way.z, 12.0f), 1.0f / 12.0f);
    return track.centre + track.half_size * way / squareness;
}

/// A hexagon that just holds a circle of radius 1.
inline Mesh make_disc() {
    std::vector<glm::vec2> corners(6);
    for (int i = 0; i < 6; ++i) corners[i] = 1.155f * glm::vec2(std::cos(i * 1.0472f), std::sin(i * 1.0472f));
    return {corners, {2}, {0, 1, 2, 2, 3, 4, 4, 5, 0, 0, 2, 4}};
}

class Fireflies {
public:
    void load_shaders() { program = Program("19_many_lights/spark.vert", "19_many_lights/spark.frag"); }

    void fly(int count, float reach, double seconds) {
        constexpr float brightness = 0.9f;
        std::vector<std::array<glm::vec4, 2>> instances;
        entries.clear();
        for (int i = 0; i < count; ++i) {
            const int track = i % 10, swarm = i / 10 % 4;
            const double lap_seconds = (track % 2 == 0 ? 8.0 : -8.0) * glm::length(tracks[track].half_size);
            const double laps = 0.25 * swarm + 0.11 * track + 0.2 * random_from(i, 0) + seconds / lap_seconds;
            const glm::dvec3 phase =
                100.0 * random_from(i, 1) + seconds * (0.5 + random_from(i, 2)) * glm::dvec3(0.7, 1.1, 0.5);
            const glm::vec3 wander =
                glm::vec3(glm::sin(phase * glm::dvec3(1.0, 1.3, 1.7))) * glm::vec3(0.4f, 0.22f, 0.4f);
            const glm::vec4 ball(along_track(tracks[track], laps) + wander, reach);
            const glm::vec4 intensity(brightness * firefly_colours[(swarm + track) % 4], 0.0f);
            entries.insert(entries.end(), {ball, intensity});
            instances.push_back({ball, intensity});
        }
        disc.set_instances(instances, {4, 4}, GL_STREAM_DRAW);
    }

    /// Two entries for each: its position and reach, and then its intensity.
    const std::vector<glm::vec4>& lamps() const { return entries; }
    /// A disc for each, with the same two as its attributes.
    const Mesh& discs() const { return disc; }

    void draw_sparks(const View& view) {
        view.use(program);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glDepthMask(GL_FALSE);
        disc.draw();
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

private:
    std::vector<glm::vec4> entries;
    Mesh disc = make_disc();
    Program program;
};
