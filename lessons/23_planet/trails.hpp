// The wind's paths, traced once, with dashes that run along them.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "formats/wind/wind.hpp"
#include "lessons/23_planet/view.hpp"

/// The flight shows them for a few seconds, while the whole planet is in view.
inline float trails_along_route(double seconds) {
    return static_cast<float>(glm::smoothstep(7.5, 8.8, seconds) - glm::smoothstep(11.0, 12.5, seconds));
}

class Trails {
public:
    float strength = 0.0f;

    void load_shaders() { program = Program("23_planet/trails.vert", "23_planet/trails.frag"); }

    void draw(const View& view, const formats::Wind& wind, float scale) {
        const float shown = strength * static_cast<float>(glm::smoothstep(1e5, 1e6, view.camera.pose.altitude_metres));
        if (shown == 0.0f) return;
        if (!lines) lines = trace(wind);
        program.use();
        program.set("clip_from_relative", view.clip_from_relative);
        program.set("eye_metres", glm::vec3(view.camera.eye));
        program.set("cycle", static_cast<float>(glm::fract(view.seconds / 2.5)));
        program.set("strength", shown * scale);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glDepthMask(GL_FALSE);
        lines->draw(GL_LINES);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

private:
    struct Vertex {
        glm::vec3 position, along_phase_speed;
    };

    static Mesh trace(const formats::Wind& wind) {
        const int paths = by_quality(4500, 9000);
        constexpr int steps = 10;
        constexpr double step_seconds = 10000.0, height_metres = 30e3, golden = 0.6180339887;
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;
        for (int path = 0; path < paths; ++path) {
            const double latitude = glm::degrees(std::asin((2.0 * path + 1.0) / paths - 1.0));
            Geodetic place{360.0 * glm::fract(golden * path) - 180.0, latitude, height_metres};
            for (int step = 0; step <= steps; ++step) {
                const std::optional<glm::vec2> blowing = wind.at({place.lon_degrees, place.lat_degrees});
                if (!blowing) break;
                const auto index = static_cast<std::uint32_t>(vertices.size());
                if (step > 0) indices.insert(indices.end(), {index - 1, index});
                const glm::dvec3 point = world_from_geodetic(place);
                vertices.push_back({point, {step / double{steps}, glm::fract(0.7549 * path), glm::length(*blowing)}});
                const glm::dvec3 velocity = world_from_local(place) * glm::dvec3(blowing->x, 0.0, -blowing->y);
                place = geodetic_from_world(point + step_seconds * velocity);
                place.height_metres = height_metres;
            }
        }
        return {vertices, {3, 3}, indices};
    }

    Program program;
    std::optional<Mesh> lines;
};
