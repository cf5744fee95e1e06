// Which part of the world is on the screen, and where. No OpenGL here.
#pragma once

#include <array>

#include "formats/wind/wind.hpp"

/// In the order of the numbers in projection.glsl.
enum class Projection {
    orthographic,
    azimuthal_equidistant,
    stereographic,
    equirectangular,
    conic_equidistant,
    winkel_tripel
};
inline constexpr std::array projection_names = {"orthographic",    "azimuthal-equidistant", "stereographic",
                                                "equirectangular", "conic-equidistant",     "winkel-tripel"};

constexpr bool is_azimuthal(Projection projection) {
    return projection < Projection::equirectangular;
}

/// Part of the sphere: a range of longitude and a range of z, about the Earth's axis or some other.
/// Equal steps in z cut a sphere into equal areas, so points even in both are even by area.
struct Patch {
    glm::mat3 earth_from_patch{1.0f};
    glm::vec2 low{0.0f};
    glm::vec2 span{0.0f};

    float area() const { return span.x * span.y; }
};

glm::vec3 point_at_degrees(glm::dvec2 lon_lat_degrees);
glm::dvec2 degrees_of(glm::vec3 point);

/// Pixels are counted from the bottom left, as OpenGL counts them.
class MapView {
public:
    static constexpr float least_zoom = 0.5f;
    static constexpr float most_zoom = 200.0f;

    MapView() = default;
    /// At zoom 1 the whole map fits.
    MapView(Projection projection, glm::dvec2 look_degrees, float zoom, glm::ivec2 size);

    /// Nothing if the point is round the back of the globe.
    std::optional<glm::vec2> pixel_of(glm::vec3 point) const;
    /// Longitude and latitude, or nothing off the map.
    std::optional<glm::dvec2> degrees_at(glm::vec2 pixel) const;

    /// The view in which what was under one pixel is under the other.
    MapView dragged(glm::vec2 from_pixel, glm::vec2 to_pixel) const;
    /// Closer by `factor`, with the place under `pixel` staying there.
    MapView zoomed(float factor, glm::vec2 pixel) const;
    /// The view that a regional grid fills.
    MapView framing(const formats::Grid& grid) const;

    /// A small patch that holds all of the grid that can be seen.
    Patch visible_patch(const formats::Grid& grid) const;

    bool operator==(const MapView&) const = default;

    Projection projection = Projection::orthographic;
    glm::dvec2 look_degrees{0.0};
    float zoom = 1.0f;
    glm::ivec2 size{0};

    // Worked out from those four, for the shaders.
    glm::mat3 view_from_earth{1.0f};
    float middle_longitude = 0.0f;  // radians
    float pixels_per_radius = 1.0f;
    glm::vec2 origin_pixel{0.0f};  // of the map's coordinates

private:
    glm::vec4 unprojected(glm::vec2 pixel) const;
    MapView holding(glm::dvec2 place_degrees, glm::vec2 pixel) const;
};
