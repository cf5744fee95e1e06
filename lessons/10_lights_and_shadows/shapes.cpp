#include "lessons/10_lights_and_shadows/shapes.hpp"

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <random>

namespace {

Mesh make_grid(int columns, int rows, const std::function<SurfaceVertex(int, int)>& vertex_at) {
    std::vector<SurfaceVertex> vertices;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) vertices.push_back(vertex_at(column, row));
    }
    return {vertices, {3, 3, 2}, grid_indices(columns, rows)};
}

/// From -z at 0, by way of -x, +z and +x, to -z again at 1, so that seams face the wall.
glm::vec3 round_y(float turns) {
    return {-std::sin(glm::two_pi<float>() * turns), 0.0f, -std::cos(glm::two_pi<float>() * turns)};
}

}  // namespace

Mesh make_sheet(int columns, int rows, const std::function<glm::vec3(glm::vec2)>& place) {
    return make_grid(columns, rows, [&](int column, int row) {
        const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(columns, rows);
        const glm::vec2 du(0.002f, 0.0f), dv(0.0f, 0.002f);
        const glm::vec2 near(uv.x, std::clamp(uv.y, dv.y, 1.0f - dv.y));  // at a pole, there is no "right"
        const glm::vec3 right = place(near + du) - place(near - du), down = place(near + dv) - place(near - dv);
        return SurfaceVertex{place(uv), glm::normalize(glm::cross(down, right)), uv};
    });
}

glm::vec2 along_curve(const std::vector<glm::vec2>& points, float part) {
    const int last = static_cast<int>(points.size()) - 1;
    const int first = std::clamp(static_cast<int>(part * last), 0, last - 1);
    const auto slope = [&](int i) { return 0.5f * (points[std::min(i + 1, last)] - points[std::max(i - 1, 0)]); };
    const float t = part * last - first;
    return glm::mix(points[first], points[first + 1], t * t * (3.0f - 2.0f * t)) +
           t * (1.0f - t) * ((1.0f - t) * slope(first) - t * slope(first + 1));
}

Mesh make_turned(int columns, int rows, const std::vector<glm::vec2>& outline) {
    return make_sheet(columns, rows, [&](glm::vec2 uv) {
        const glm::vec2 radius_and_height = along_curve(outline, uv.y);
        return radius_and_height.x * round_y(uv.x) + glm::vec3(0.0f, radius_and_height.y, 0.0f);
    });
}

Mesh make_rod(int rows, const std::vector<glm::vec2>& path, float radius) {
    return make_sheet(6, rows, [&](glm::vec2 uv) {
        const glm::vec2 ahead = glm::normalize(along_curve(path, uv.y + 0.01f) - along_curve(path, uv.y - 0.01f));
        const glm::vec3 out = radius * round_y(uv.x);
        return glm::vec3(along_curve(path, uv.y) + out.x * glm::vec2(-ahead.y, ahead.x), out.z);
    });
}

Mesh make_block(glm::vec3 size, float edge_radius) {
    // A ball cut into eighths, which are pulled apart. The first and last rows close the top and the bottom.
    return make_grid(12, 7, [&](int column, int row) {
        const int quarter = column / 3 % 4, ring = std::clamp(row - 1, 0, 5);
        const float down = glm::quarter_pi<float>() * static_cast<float>(ring < 3 ? ring : ring - 1);
        const glm::vec3 normal = std::sin(down) * round_y(static_cast<float>(2 * quarter + column % 3) / 8.0f) +
                                 glm::vec3(0.0f, std::cos(down), 0.0f);
        glm::vec3 corner = row % 7 == 0 ? glm::vec3(0.0f) : glm::sign(round_y(0.25f * quarter + 0.125f));
        corner.y = ring < 3 ? 1.0f : -1.0f;
        const glm::vec3 position = corner * (0.5f * size - edge_radius) + edge_radius * normal;
        return SurfaceVertex{position, normal, glm::vec2(column, row) / glm::vec2(12, 7)};
    });
}

Mesh make_square() {
    return make_sheet(1, 1, [](glm::vec2 uv) { return glm::vec3(2.0f * uv.x - 1.0f, 1.0f - 2.0f * uv.y, 0.0f); });
}

Mesh make_ball(int columns) {
    return make_sheet(columns, columns / 2, [](glm::vec2 uv) {
        const float down = glm::pi<float>() * uv.y;
        return std::sin(down) * round_y(uv.x) + glm::vec3(0.0f, std::cos(down), 0.0f);
    });
}

Mesh make_stalk() {
    return make_rod(2, {{0.009, 0.131}, {0.002, 0.121}, {0, 0.105}}, 0.0017f);
}

Mesh make_pear(int columns) {
    // clang-format off
    return make_turned(columns, columns * 3 / 4, {{0, .108}, {.009, .109}, {.0165, .100}, {.0205, .084}, {.029, .066},
        {.039, .047}, {.0405, .028}, {.033, .010}, {.018, .0005}, {0, .002}});
    // clang-format on
}

Texture make_grain() {
    constexpr int side = 512;
    std::vector<float> sums(side * side, 0.5f);
    std::minstd_rand random(7);
    float weight = 0.22f;
    // Each layer is a grid of random values, blended smoothly. The next has cells half as wide, and counts for less.
    for (int cells = 4; cells <= side / 4; cells *= 2) {
        std::vector<float> values(static_cast<std::size_t>(cells) * cells);
        for (float& value : values) value = static_cast<float>(random() % 2001) / 1000.0f - 1.0f;
        const int span = side / cells;
        const auto blend = [&](int texel) {
            return glm::smoothstep(0.0f, 1.0f, static_cast<float>(texel % span) / span);
        };
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto corner = [&](int right, int down) {
                    return values[(y / span + down) % cells * cells + (x / span + right) % cells];
                };
                sums[y * side + x] += weight * glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend(x)),
                                                        glm::mix(corner(0, 1), corner(1, 1), blend(x)), blend(y));
            }
        }
        weight *= 0.86f;
    }
    std::vector<std::uint8_t> levels(sums.size());
    std::ranges::transform(sums, levels.begin(), [](float sum) { return std::clamp(255.0f * sum, 0.0f, 255.0f); });
    // It is smooth enough already to do without filtering, which is dear in software.
    const GLenum filter = context.high_quality ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST;
    return {glm::ivec2(side), GL_R8, levels.data(), {filter, GL_REPEAT, GL_REPEAT}};
}
