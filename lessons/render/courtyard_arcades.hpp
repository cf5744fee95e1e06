// The courtyard's columns and arches, and the belfry that is made of more of them. Step 15c builds this.
#pragma once

#include "lessons/render/courtyard_plan.hpp"
#include "lessons/render/lathe.hpp"

namespace court {

constexpr float springing = 2.9f;     ///< the height at which an arch leaves its column
constexpr float arch_radius = 1.35f;  ///< to the middle of its stones

/// One face of the wall above an arch: straight along the top, and round underneath.
inline Mesh make_spandrel() {
    return make_sheet(8, 1, [](glm::vec2 uv) {
        const float angle = glm::radians(glm::mix(175.0f, 5.0f, uv.x));
        const glm::vec2 on_arch = arch_radius * glm::vec2(std::cos(angle), std::sin(angle));
        return glm::vec3(on_arch.x, glm::mix(eaves, springing + on_arch.y, uv.y), 0.18f);
    });
}

class Arcades {
public:
    Arcades() {
        for (const Side& side : {north, east, south, west}) add_arcade(side);
        const glm::mat4 belfry = placed({0, 8.2f, -16}, glm::vec3(0.7f));
        for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
            add_arcade({belfry * placed({}, glm::vec3(1), turn) * placed({0, 0, -bay}), bay});
        }
        boxes.add_box(belfry, {-3.6f, eaves + 0.1f, -3.6f}, {3.6f, eaves + 0.35f, 3.6f}, limestone);
        domes.add(belfry * placed({0, eaves + 0.35f, 0}, glm::vec3(2.9f)), {glaze.colour, 0.35f, rough});
    }

    void add_to(std::vector<Mesh>& meshes) const {
        const Curve column{{0.25f, 2.76f}, {0.2f, 2.58f},  {0.135f, 2.44f},
                           {0.14f, 2.3f},  {0.165f, 0.4f}, {0.24f, 0.2f}};
        const Curve dome{{0, 1.35f}, {0.1f, 1.05f}, {0.55f, 0.85f}, {0.92f, 0.45f}, {1, 0}};
        meshes.push_back(columns.made_of(make_lathed(by_quality(8, 24), 5, column)));
        meshes.push_back(boxes.made_of(make_cube()));
        meshes.push_back(spandrels.made_of(make_spandrel()));
        meshes.push_back(domes.made_of(make_lathed(24, 12, dome)));
    }

private:
    void add_column(const glm::mat4& foot) {
        columns.add(foot, limestone);
        boxes.add_box(foot, {-0.28f, 0, -0.28f}, {0.28f, 0.2f, 0.28f}, limestone);
        boxes.add_box(foot, {-0.3f, 2.76f, -0.3f}, {0.3f, springing, 0.3f}, limestone);
        boxes.add_box(foot, {-0.178f, springing, -0.178f}, {0.178f, eaves, 0.178f}, plaster);
    }

    void add_arch(const glm::mat4& middle) {
        constexpr int stones = 11;
        for (const float turn : {0.0f, 180.0f}) spandrels.add(middle * placed({}, glm::vec3(1), turn), plaster);
        for (int stone = 0; stone < stones; ++stone) {
            const bool red = stone % 2 == 1;
            const glm::vec3 half = red ? glm::vec3(0.15f, 0.18f, 0.235f) : glm::vec3(0.14f, 0.23f, 0.22f);
            const glm::mat4 spoke = placed({0, springing, 0}, glm::vec3(1), 0, 180.0f * (stone + 0.5f) / stones);
            boxes.add(middle * spoke * placed({arch_radius, 0, 0}, half), red ? terracotta : limestone);
        }
    }

    void add_arcade(const Side& side) {
        const float end = side.half_length;
        for (int count = 0; count * bay < 2 * end; ++count) {
            add_column(side.world_from_side * placed({count * bay - end, 0, 0}));
            add_arch(side.world_from_side * placed({(count + 0.5f) * bay - end, 0, 0}));
        }
        boxes.add_box(side.world_from_side, {-end - 0.3f, eaves - 0.15f, -0.3f}, {end - 0.3f, eaves + 0.1f, 0.3f},
                      limestone);
    }

    Pieces columns, boxes, spandrels, domes;
};

}  // namespace court
