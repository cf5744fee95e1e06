// The six kinds of map, by name and by size.
#pragma once

#include <array>

#include "common/program.hpp"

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

/// What zoom 1 shows, in Earth radii, and how much of the window that fills.
struct Extent {
    float half_width, bottom, top, filling = 0.94f;
};
inline constexpr std::array<Extent, 6> extents = {{{1.0f, -1.0f, 1.0f},
                                                   {3.142f, -3.142f, 3.142f},
                                                   {1.7f, -1.7f, 1.7f},
                                                   {3.142f, -1.571f, 1.571f, 1.0f},
                                                   {3.412f, -1.571f, 3.195f},
                                                   {2.571f, -1.571f, 1.571f}}};

inline Definitions defining(Projection projection) {
    return {"#define PROJECTION " + std::to_string(static_cast<int>(projection)) + "\n"};
}
