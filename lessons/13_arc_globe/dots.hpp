// Points spread evenly over a sphere, and those of them that fall on land. No OpenGL here.
#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "common/image.hpp"

/// The longitude and latitude of point `index` of `count`, on a spiral from the north pole to the south.
glm::dvec2 spiral_point(int index, int count);

/// Unit vectors. `ocean` is a map of the world that is white where there is water.
std::vector<glm::vec3> land_dots(const Image& ocean, int count);

/// Those that the horizon does not hide: about two in five.
std::vector<glm::vec3> near_side(std::vector<glm::vec3> dots, glm::vec3 eye);

/// A radius that leaves a gap between neighbours: each has an equal share of the sphere's area, 4 pi.
inline float dot_radius(int count) {
    return 0.3f * std::sqrt(12.566f / static_cast<float>(count));
}
