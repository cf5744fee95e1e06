// The shapes that the still life is modelled from, in metres with y up. Not required reading.
#pragma once

#include <functional>

#include "common/mesh.hpp"
#include "common/texture.hpp"

/// A bent sheet. `place` is given u and v from 0 to 1, which run right and down as the sheet is seen from outside.
Mesh make_sheet(int columns, int rows, const std::function<glm::vec3(glm::vec2)>& place);

/// A smooth curve through the points, from the first at 0 to the last at 1.
glm::vec2 along_curve(const std::vector<glm::vec2>& points, float part);

/// What a potter's wheel makes of an outline, given as radii and heights from the top down.
Mesh make_turned(int columns, int rows, const std::vector<glm::vec2>& outline);

/// A rod bent along a curve in the xy plane.
Mesh make_rod(int rows, const std::vector<glm::vec2>& path, float radius);

/// A box centred on the origin, with rounded edges.
Mesh make_block(glm::vec3 size, float edge_radius);

/// From -1 to 1 in x and y, facing +z.
Mesh make_square();

/// Of radius 1.
Mesh make_ball(int columns);

/// A pear 11 cm tall that stands on the origin, and its stalk.
Mesh make_pear(int columns = 36);
Mesh make_stalk();

/// Cloudy grey noise that repeats without a seam. Stretched it is wood, and shrunk it is plaster or peel.
Texture make_grain();
