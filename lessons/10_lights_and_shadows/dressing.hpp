// The tablecloth, and the bowl of oranges on its book.
#pragma once

#include "lessons/10_lights_and_shadows/outlines.hpp"
#include "lessons/10_lights_and_shadows/room.hpp"
#include "lessons/render/lathe.hpp"

/// It lies nearly flat on the table, and gathers into folds where it hangs over the edge.
inline glm::vec3 cloth_place(glm::vec2 uv) {
    const Curve from_the_side{{.02, 0}, {.13, 0}, {.214, 0}, {.231, -.014}, {.232, -.07}, {.232, -.15}};
    const glm::vec2 z_and_y = point_along(from_the_side, uv.y);
    const float hang = glm::smoothstep(0.0f, 0.14f, -z_and_y.y);
    const float fold = 0.5f + 0.5f * std::sin(38.0f * uv.x + 2.2f * std::sin(9.0f * uv.x) + 2.5f * uv.y);
    const float askew = 0.1f * (table_front_z - z_and_y.x), gathered = 0.05f * hang * (0.5f - uv.x);
    return {-0.27f + 0.6f * uv.x + askew + gathered, z_and_y.y + 0.002f + 0.0028f * fold * fold,
            z_and_y.x + (0.003f + 0.034f * hang) * fold};
}

class Dressing {
public:
    void add_to(Props& props) const {
        props.push_back({"cloth", &cloth, glm::mat4(1.0f), finishes::linen, {384, 224}});

        const glm::mat4 book = placed({0.21f, 0.0f, -0.09f}, glm::vec3(1.0f), -14.0f);
        props.push_back({"bowl", &bowl, book * placed({0.0f, 0.036f, 0.0f}), finishes::porcelain, {192, 64}});
        for (const glm::vec3 centre : {glm::vec3(-.034, .094, .02), {.038, .096, .014}, {.002, .125, -.034}}) {
            props.push_back({"oranges", &ball, book * placed(centre, {0.037f, 0.034f, 0.037f}), finishes::peel});
        }
        for (const float y : {0.0335f, 0.0025f}) {
            const glm::mat4 cover = book * placed({0.0f, y, 0.0f}, {0.105f, 0.0025f, 0.075f});
            props.push_back({"book", &cube, cover, finishes::leather, {480, 48}});
        }
        const glm::mat4 pages = book * placed({0.0f, 0.018f, 0.0f}, {0.1f, 0.013f, 0.07f});
        props.push_back({"book", &cube, pages, finishes::paper, {480, 16}});
    }

private:
    int detail = by_quality(1, 2);
    Mesh cloth = make_sheet(48 * detail, 15 * detail, cloth_place);
    Mesh bowl = make_lathed(28 * detail, 12 * detail, outlines::bowl);
    Mesh ball = make_ball(20 * detail), cube = make_cube();
};
