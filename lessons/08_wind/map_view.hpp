// Which part of the world is on the screen, and where. Pixels are counted from the bottom left, as OpenGL counts them.
#pragma once

#include "common/program.hpp"
#include "lessons/08_wind/earth.hpp"
#include "lessons/08_wind/projection.hpp"

struct MapView {
    static constexpr float least_zoom = 0.5f, most_zoom = 200.0f;

    MapView() = default;

    /// At zoom 1 the whole map fits.
    MapView(Projection kind, glm::dvec2 look, float wanted_zoom, glm::ivec2 frame_size) : projection(kind) {
        look_degrees = {formats::wrap_degrees(look.x), glm::clamp(look.y, -90.0, 90.0)};
        zoom = glm::clamp(wanted_zoom, least_zoom, most_zoom);
        size = frame_size;

        const glm::vec3 middle = direction_from_degrees(look_degrees);
        const glm::vec3 east = direction_from_degrees({look_degrees.x + 90.0, 0.0});
        view_from_earth = glm::transpose(glm::mat3(east, glm::cross(middle, east), middle));
        origin_pixel = 0.5f * glm::vec2(size);

        const Extent extent = extents.at(static_cast<std::size_t>(projection));
        const glm::vec2 fit = glm::vec2(size) / glm::vec2(2.0f * extent.half_width, extent.top - extent.bottom);
        pixels_per_radius = extent.filling * zoom * std::min(fit.x, fit.y);
        if (!is_upright(projection)) return;

        // An upright map slides up and down, but not off the screen.
        const float half_height =
            0.5f * std::min(static_cast<float>(size.y) / pixels_per_radius, extent.top - extent.bottom);
        const auto latitude = static_cast<float>(glm::radians(look_degrees.y));
        origin_pixel.y -=
            pixels_per_radius * glm::clamp(latitude, extent.bottom + half_height, extent.top - half_height);
    }

    float middle_longitude() const { return static_cast<float>(glm::radians(look_degrees.x)); }

    /// Sets the uniforms of view.glsl.
    void bind(Program& program) const {
        program.set("view_from_earth", view_from_earth);
        program.set("origin_pixel", origin_pixel);
        program.set("pixels_per_radius", pixels_per_radius);
        program.set("middle_longitude", middle_longitude());
    }

    bool operator==(const MapView&) const = default;

    Projection projection = Projection::orthographic;
    glm::dvec2 look_degrees{0.0};
    float zoom = 1.0f;
    glm::ivec2 size{0};
    glm::mat3 view_from_earth{1.0f};
    glm::vec2 origin_pixel{0.0f};
    float pixels_per_radius = 1.0f;
};
