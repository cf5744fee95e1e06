// Chooses the ground's triangles for one view.
#pragma once

#include "common/gl.hpp"
#include "lessons/09_water/island.hpp"
#include "lessons/09_water/scene.hpp"
#include "lessons/planet/mesher.hpp"
#include "lessons/render/frustum.hpp"

/// Three corners for each triangle.
inline std::vector<glm::vec3> choose_triangles(const Island& island, const Mesher& mesher, const Scene& scene) {
    const float tolerance_radians = std::max(by_quality(2.5f, 1.5f) * scene.pixel_radians, 0.0008f);
    const Frustum frustum(scene.clip_from_world);
    const auto judge = [&](glm::ivec2 middle, float radius_nodes, const Mesher::Bounds& bounds) {
        const glm::vec3 centre = island.position(middle);
        const float radius = radius_nodes * island.cell_metres;
        const float reach = radius + bounds.top_metres - bounds.bottom_metres;
        if (bounds.top_metres < scene.level || !frustum.sees(centre, reach)) return Mesher::Choice::leave_out;

        const glm::vec3 away = centre - scene.eye;
        const float nearest = std::max(std::hypot(away.x, away.z) - 2.42f * radius, scene.eye.y - island.highest());
        return bounds.error_metres > tolerance_radians * nearest ? Mesher::Choice::split : Mesher::Choice::keep;
    };
    std::vector<glm::vec3> corners;
    for (const glm::ivec2 node : mesher.triangles(judge, island.node_at({scene.eye.x, scene.eye.z}))) {
        corners.push_back(island.position(node));
    }
    return corners;
}

/// Two ends for each side of each triangle.
inline std::vector<glm::vec3> edges_of(const std::vector<glm::vec3>& corners) {
    std::vector<glm::vec3> ends;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        ends.insert(ends.end(), {corners[i], corners[i % 3 == 2 ? i - 2 : i + 1]});
    }
    return ends;
}
