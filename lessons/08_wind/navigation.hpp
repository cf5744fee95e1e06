// Geometry of a MapView on the CPU: what can be seen, what is under the cursor, and how the mouse moves the map.
// Not required reading.
#pragma once

#include "lessons/08_wind/map_view.hpp"

/// Part of the sphere: a range of longitude and a range of height, about the Earth's axis or some other.
struct Patch {
    glm::mat3 earth_from_patch{1.0f};
    glm::vec2 low{0.0f};
    glm::vec2 span{0.0f};

    float area() const { return span.x * span.y; }
};

/// A small patch that holds all of the grid that can be seen.
Patch visible_patch(const MapView& view, const formats::Grid& grid);

/// A rectangle of the window, in pixels.
struct ScreenBox {
    glm::vec2 low{0.0f};
    glm::vec2 span{1.0f};

    float area() const { return span.x * span.y; }
};

/// A small box that holds as much of the patch as is in the window.
ScreenBox box_on_screen(const MapView& view, const Patch& patch);

/// Nothing if the point is round the back of the globe.
std::optional<glm::vec2> pixel_of(const MapView& view, glm::vec3 point);
/// Longitude and latitude, or nothing off the map.
std::optional<glm::dvec2> degrees_at(const MapView& view, glm::vec2 pixel);

/// The view in which what was under one pixel is under the other.
MapView dragged(const MapView& view, glm::vec2 from_pixel, glm::vec2 to_pixel);
/// Closer by `factor`, with the place under `pixel` staying there.
MapView zoomed(const MapView& view, float factor, glm::vec2 pixel);
/// The view that a regional grid fills.
MapView framing(const MapView& view, const formats::Grid& grid);

/// Where to look, on a map that was designed for one view.
std::optional<glm::dvec2> home_of(Projection projection);
