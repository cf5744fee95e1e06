// Chooses the triangles of the ground for one view: small where it is near and rough, and none where it is hidden.
#pragma once

#include "lessons/09_water/landscape.hpp"

struct LandView {
    glm::vec3 eye{0.0f};
    glm::mat4 clip_from_world{1.0f};
    float tolerance_radians = 0.0f;  // how far the mesh may stray from the ground, as seen from the eye
    float level_metres = 0.0f;       // the water draws whatever is lower
};

struct LandTriangles {
    std::vector<glm::vec3> vertices;
    std::vector<std::uint32_t> triangles;  // three indices each, nearest first, all facing the eye
    std::vector<std::uint32_t> outline;    // two indices each: the edges where the ground turns away from the eye
};

/// The square is two right-angled triangles, and each splits in two through the middle of its long side, and so on
/// down to single cells. A view takes each branch of that tree only as far as it needs.
class LandMesh {
public:
    explicit LandMesh(const Landscape& land);

    LandTriangles select(const Landscape& land, const LandView& view) const;

private:
    /// What lies in the two triangles that split at a node, and in all that they split into.
    struct Bounds {
        float error_metres = 0.0f;
        float bottom_metres = 1e9f;
        float top_metres = -1e9f;
    };
    class Walk;

    std::vector<Bounds> bounds_;
};
