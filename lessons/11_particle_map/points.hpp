// From a picture to a list of points. No OpenGL here.
#pragma once

#include "common/image.hpp"
#include "lessons/planet/terrain.hpp"

/// Its layout is {3, 4, 2}.
struct Point {
    glm::vec3 home;    ///< x to the right and z down the picture, in pixels from its middle; y is the height
    glm::vec4 colour;  ///< linear light, and alpha
    glm::vec2 slope;   ///< the gain in height for each pixel to the right, and each pixel down
};

/// A picture, and a height for each of its pixels, where 1 is the highest that there can be.
struct Relief {
    Image picture;
    HeightGrid heights;
};

/// The pixels that will become points.
int count_visible(const Image& picture);

/// Scales the picture down, if it must, until no more than `budget` of its pixels can be seen.
Image within_budget(Image picture, int budget);

/// Reads a picture, fits it to the budget, and raises each part of it by its brightness.
Relief relief_from_brightness(const Path& path, int budget);

/// Replaces each height by the average of those within `reach` cells of it.
void smooth(HeightGrid& heights, int reach);

/// One point for each pixel that is not transparent, row by row.
std::vector<Point> make_points(const Relief& relief);
