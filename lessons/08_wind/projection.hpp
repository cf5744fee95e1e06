// The eight kinds of map, by name and by size.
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
    winkel_tripel,
    atlantis,
    waterman
};
inline constexpr std::array projection_names = {
    "orthographic",      "azimuthal-equidistant", "stereographic", "equirectangular",
    "conic-equidistant", "winkel-tripel",         "atlantis",      "waterman"};

constexpr bool is_upright(Projection projection) {
    return projection >= Projection::equirectangular && projection <= Projection::winkel_tripel;
}

/// What zoom 1 shows, in Earth radii, and how much of the window that fills.
struct Extent {
    float half_width, bottom, top, filling = 0.94f;
};
inline constexpr std::array<Extent, 8> extents = {{{1.0f, -1.0f, 1.0f},
                                                   {3.142f, -3.142f, 3.142f},
                                                   {1.7f, -1.7f, 1.7f},
                                                   {3.142f, -1.571f, 1.571f, 1.0f},
                                                   {3.412f, -1.571f, 3.195f},
                                                   {2.571f, -1.571f, 1.571f},
                                                   {2.829f, -1.415f, 1.415f},
                                                   {3.29f, -1.9f, 1.9f}}};

inline Definitions defining(Projection projection) {
    return {"#define PROJECTION " + std::to_string(static_cast<int>(projection)) + "\n"};
}
