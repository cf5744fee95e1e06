// Which part of the world is on the screen, and where. Pixels are counted from the bottom left, as OpenGL counts them.
#pragma once

#include "common/program.hpp"
#include "lessons/08_wind/earth.hpp"

struct MapView {
    static constexpr float least_zoom = 0.5f, most_zoom = 200.0f;

    MapView() = default;

    /// At zoom 1 the whole map fits.
    MapView(glm::dvec2 look, float wanted_zoom, glm::ivec2 frame_size) {
        look_degrees = {formats::wrap_degrees(look.x), glm::clamp(look.y, -90.0, 90.0)};
        zoom = glm::clamp(wanted_zoom, least_zoom, most_zoom);
        size = frame_size;

        const glm::vec3 middle = direction_from_degrees(look_degrees);
        const glm::vec3 east = direction_from_degrees({look_degrees.x + 90.0, 0.0});
        view_from_earth = glm::transpose(glm::mat3(east, glm::cross(middle, east), middle));
        origin_pixel = 0.5f * glm::vec2(size);
        pixels_per_radius = 0.94f * zoom * std::min(origin_pixel.x, origin_pixel.y);
    }

    /// Sets the uniforms of view.glsl.
    void bind(Program& program) const {
        program.set("view_from_earth", view_from_earth);
        program.set("origin_pixel", origin_pixel);
        program.set("pixels_per_radius", pixels_per_radius);
    }

    bool operator==(const MapView&) const = default;

    glm::dvec2 look_degrees{0.0};
    float zoom = 1.0f;
    glm::ivec2 size{0};
    glm::mat3 view_from_earth{1.0f};
    glm::vec2 origin_pixel{0.0f};
    float pixels_per_radius = 1.0f;
};
