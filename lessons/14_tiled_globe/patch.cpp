#include "lessons/14_tiled_globe/patch.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr int side = 32;  // squares across the finest mesh
constexpr double skirt_cells = 12.0;
constexpr double margin_cells = 2.0;  // finer tiles may find peaks and pits that this one lacks

/// Halves right-angled triangles across their longest side, until each lies close enough to the ground.
class PatchMaker {
public:
    PatchMaker(const Ground& tile_ground, const TileId& id, int quarter, bool with_skirts)
        : ground(tile_ground), tile(id), corner(0.5 * glm::dvec2(quarter % 2, quarter / 2)), skirts(with_skirts) {
        float lowest = 1e9f, highest = 0.0f;
        for (int y = 0; y <= side; ++y) {
            for (int x = 0; x <= side; ++x) {
                const float height = node({x, y}).metres = static_cast<float>(ground.surface_metres(uv_at({x, y})));
                lowest = std::min(lowest, height);
                highest = std::max(highest, height);
            }
        }
        patch.bounds = Bounds(tile.child(quarter), lowest - margin_cells * cell, highest + margin_cells * cell);
        measure_errors();
        add_triangle({0, 0}, {side, side}, {side, 0});
        add_triangle({side, side}, {0, 0}, {0, side});
    }

    Patch patch;

private:
    struct Node {
        float metres = 0.0f, error_metres = 0.0f;
        std::array<int, 2> vertices{-1, -1};  // on the ground, and at the foot of a skirt
    };

    Node& node(glm::ivec2 at) { return nodes[at.y * (side + 1) + at.x]; }
    glm::dvec2 uv_at(glm::ivec2 at) const { return corner + glm::dvec2(at) / (2.0 * side); }

    /// A node's error is the harm of leaving it out, along with every node that could only be added after it.
    void measure_errors() {
        const auto measure = [&](glm::ivec2 at, glm::ivec2 to_end, glm::ivec2 to_next) {
            float& error = node(at).error_metres;
            error = std::abs(node(at).metres - 0.5f * (node(at + to_end).metres + node(at - to_end).metres));
            for (int turn = 0; turn < 4; ++turn, to_next = {-to_next.y, to_next.x}) {
                const glm::ivec2 next = at + to_next;
                if (next == glm::clamp(next, 0, side)) error = std::max(error, node(next).error_metres);
            }
        };
        for (int step = 1; step < side; step *= 2) {
            for (int odd = step; odd < side; odd += 2 * step) {  // the middles of the squares' sides
                for (int even = 0; even <= side; even += 2 * step) {
                    measure({odd, even}, {step, 0}, glm::ivec2(step / 2));
                    measure({even, odd}, {0, step}, glm::ivec2(step / 2));
                }
            }
            for (int y = step; y < side; y += 2 * step) {  // their centres, where the diagonals alternate
                for (int x = step; x < side; x += 2 * step) {
                    measure({x, y}, {step, (x / (2 * step) + y / (2 * step)) % 2 == 0 ? step : -step}, {step, 0});
                }
            }
        }
    }

    /// The longest side runs from a to b.
    void add_triangle(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
        const glm::ivec2 middle = (a + b) / 2, span = glm::abs(b - a);
        // The Earth's curve, and the haze that is worked out at the vertices, need some even on a plain.
        const int longest = tile.level <= 1 ? 2 : tile.level <= 7 ? 4 : 16;
        const bool rough = span.x + span.y > 1 && span != glm::ivec2(1) && node(middle).error_metres > tolerance_metres;
        if (rough || std::max(span.x, span.y) > longest) {
            add_triangle(c, a, middle);
            add_triangle(b, c, middle);
            return;
        }
        patch.indices.insert(patch.indices.end(), {vertex(a), vertex(b), vertex(c)});
        add_skirt(a, b);
        add_skirt(b, c);
        add_skirt(c, a);
    }

    void add_skirt(glm::ivec2 a, glm::ivec2 b) {
        const bool on_edge = (a.x == b.x && a.x % side == 0) || (a.y == b.y && a.y % side == 0);
        if (!on_edge || !skirts) return;
        const std::uint32_t under_a = vertex(a, true), under_b = vertex(b, true);
        patch.indices.insert(patch.indices.end(), {vertex(a), under_a, under_b, vertex(a), under_b, vertex(b)});
    }

    std::uint32_t vertex(glm::ivec2 at, bool lowered = false) {
        int& index = node(at).vertices[lowered ? 1 : 0];
        if (index < 0) {
            index = static_cast<int>(patch.vertices.size());
            const double height = node(at).metres - (lowered ? skirt_cells * cell : 0.0);
            const glm::dvec3 position = ecef_from_geodetic(tile.place_at(uv_at(at), height));
            patch.vertices.push_back({position - patch.bounds.centre, uv_at(at)});
        }
        return index;
    }

    const Ground& ground;
    TileId tile;
    glm::dvec2 corner;
    bool skirts;
    double cell = cell_metres(tile);
    // How far the mesh may stray from the ground. The skyline comes from the coarser levels, so they are stricter.
    double tolerance_metres = (tile.level < 14 ? 0.85 : 1.6) * cell;
    std::vector<Node> nodes = std::vector<Node>((side + 1) * (side + 1));
};

}  // namespace

Patch make_patch(const Ground& ground, const TileId& tile, int quarter, bool skirts) {
    return PatchMaker(ground, tile, quarter, skirts).patch;
}
