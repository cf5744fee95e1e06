#include "lessons/09_water/land_mesh.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/matrix_access.hpp>
#include <unordered_map>

namespace {

/// How steeply the eye must look up, in each direction, to see over the ground that has been drawn so far.
class Skyline {
public:
    /// A point as the eye sees it: which way, counted in slots of the skyline, and how steeply up.
    struct Sight {
        float bearing;
        float rise;
    };

    static float bearing(glm::vec2 away) {
        // Not the angle, but it grows as the angle does, and is far cheaper.
        const float half_turn = 1.0f - away.x / (std::abs(away.x) + std::abs(away.y) + 1e-6f);
        return (away.y < 0.0f ? 4.0f - half_turn : half_turn) * (slots / 4.0f);
    }

    /// The bearing that means the same as `bearing`, within half a turn of `other`.
    static float beside(float bearing, float other) {
        if (bearing - other > slots / 2.0f) return bearing - slots;
        return other - bearing > slots / 2.0f ? bearing + slots : bearing;
    }

    void raise(Sight a, Sight b) {
        b.bearing = beside(b.bearing, a.bearing);
        if (b.bearing < a.bearing) std::swap(a, b);
        if (b.bearing - a.bearing > slots / 16.0f) return;  // so near that it no longer looks straight
        const float step = (b.rise - a.rise) / (b.bearing - a.bearing + 1e-6f);
        for (int slot = after(a.bearing); slot < after(b.bearing); ++slot) {
            float& rise = rises_[slot % slots];
            rise = std::max(rise, a.rise + step * (static_cast<float>(slot - slots) - a.bearing));
        }
    }

    bool hides(float from_bearing, float to_bearing, float rise) const {
        for (int slot = after(from_bearing) - 1; slot <= after(to_bearing); ++slot) {
            if (rises_[slot % slots] < rise) return false;
        }
        return true;
    }

private:
    static constexpr int slots = 2048;
    static int after(float bearing) { return static_cast<int>(bearing + slots) + 1; }

    std::vector<float> rises_ = std::vector<float>(slots, -1e9f);
};

float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

}  // namespace

/// One walk through the tree, nearest branch first, so that whatever could hide a branch has been seen before it.
class LandMesh::Walk {
public:
    Walk(const LandMesh& mesh, const Landscape& land, const LandView& view)
        : bounds_(mesh.bounds_), land_(land), view_(view) {
        for (int i = 0; i < 4; ++i) {
            const float sign = i % 2 == 0 ? 1.0f : -1.0f;
            sides_[i] = glm::row(view.clip_from_world, 3) + sign * glm::row(view.clip_from_world, i / 2);
            sides_[i].w += sides_[i].x * view.eye.x + sides_[i].z * view.eye.z;
        }
        above_land_ = std::max(0.0f, view.eye.y - land.highest());
    }

    LandTriangles run() {
        const int last = land_.nodes() - 1;
        const Corner nw = corner({0, 0});
        const Corner se = corner({last, last});
        std::vector<Triangle> waiting = {{corner({0, last}), se, nw}, {corner({last, 0}), nw, se}};
        if (cross(nw.away, se.away) > 0.0f) std::swap(waiting[0], waiting[1]);
        while (!waiting.empty()) {
            const Triangle triangle = waiting.back();
            waiting.pop_back();
            visit(triangle, waiting);
        }
        find_outline();
        return std::move(out_);
    }

private:
    struct Corner {
        glm::ivec2 node;
        glm::vec2 away;  // from the eye, on the map
        float height;
        float bearing;
    };
    struct Triangle {
        Corner apex, left, right;  // the right angle, then the ends of the long side
    };
    struct Edge {
        int id;
        std::uint32_t from, to;
    };

    int index_of(glm::ivec2 node) const { return node.y * land_.nodes() + node.x; }

    Corner corner(glm::ivec2 node) const {
        const glm::vec3 position = land_.node_position(node);
        const glm::vec2 away(position.x - view_.eye.x, position.z - view_.eye.z);
        return {node, away, position.y, Skyline::bearing(away)};
    }

    void visit(const Triangle& t, std::vector<Triangle>& waiting) {
        const glm::ivec2 twice_middle = t.left.node + t.right.node;
        if (twice_middle.x % 2 != 0) return emit(t);
        const Corner middle = corner(twice_middle / 2);
        const Bounds bounds = bounds_[index_of(middle.node)];
        const float radius = glm::distance(t.left.away, middle.away);
        const float distance = glm::length(middle.away);
        if (bounds.top_metres < view_.level_metres || outside_view(t, bounds.top_metres)) return;
        if (distance > 2.0f * radius && hidden(t, bounds.top_metres, distance - radius, distance + radius)) return;

        // The test uses only what the two triangles on this long side share, so both split or neither does. The margin
        // of 2.42 radii covers every later split too, so none is ever wanted inside a triangle left whole: the mesh has
        // no cracks.
        const float nearest = std::max(distance - 2.42f * radius, above_land_);
        const float allowed_metres = view_.tolerance_radians * nearest;
        // Seen from above, a coast can be far out of place even where its heights are nearly right.
        const bool coarse_coast =
            bounds.bottom_metres < view_.level_metres && radius * above_land_ > 2.0f * allowed_metres * nearest;
        if (bounds.error_metres <= allowed_metres && !coarse_coast) return emit(t);
        waiting.push_back({middle, t.apex, t.left});
        waiting.push_back({middle, t.right, t.apex});
        if (cross(t.apex.away, middle.away) > 0.0f) std::swap(waiting.back(), waiting[waiting.size() - 2]);
    }

    bool outside_view(const Triangle& t, float top_metres) const {
        return std::any_of(sides_.begin(), sides_.end(), [&](const glm::vec4& side) {
            const glm::vec2 flat(side.x, side.z);
            const float furthest_in =
                std::max({dot(flat, t.apex.away), dot(flat, t.left.away), dot(flat, t.right.away)});
            return furthest_in + side.y * (side.y > 0.0f ? top_metres : view_.level_metres) + side.w < 0.0f;
        });
    }

    bool hidden(const Triangle& t, float top_metres, float nearest, float furthest) const {
        const auto [from, to] = std::minmax({t.apex.bearing, Skyline::beside(t.left.bearing, t.apex.bearing),
                                             Skyline::beside(t.right.bearing, t.apex.bearing)});
        const float above_eye = top_metres - view_.eye.y;
        return skyline_.hides(from, to, above_eye / (above_eye > 0.0f ? nearest : furthest) + view_.tolerance_radians);
    }

    void emit(const Triangle& t) {
        if (std::max({t.apex.height, t.left.height, t.right.height}) < view_.level_metres) return;
        const std::array<const Corner*, 3> corners = {&t.apex, &t.left, &t.right};
        const auto from_eye = [&](const Corner& c) { return glm::vec3(c.away.x, c.height - view_.eye.y, c.away.y); };
        const bool faces_eye = glm::dot(from_eye(t.apex), glm::cross(from_eye(t.left), from_eye(t.right))) < 0.0f;
        for (int i = 0; i < 3; ++i) {
            const Corner& from = *corners[i];
            const Corner& to = *corners[(i + 1) % 3];
            const bool far_edge = cross(from.away, to.away) < 0.0f;
            const int id = (from.node.y + to.node.y) * 2 * land_.nodes() + from.node.x + to.node.x;
            if (faces_eye) out_.triangles.push_back(vertex(from));
            if (!faces_eye && !far_edge) turned_away_.push_back(id);
            if (!faces_eye || !far_edge) continue;
            far_edges_.push_back({id, vertex(from), vertex(to)});
            skyline_.raise(sight(from), sight(to));
        }
    }

    Skyline::Sight sight(const Corner& c) const {
        return {c.bearing, (c.height - view_.eye.y) / (glm::length(c.away) + 1e-3f)};
    }

    std::uint32_t vertex(const Corner& c) {
        const auto [entry, added] = vertex_of_node_.try_emplace(index_of(c.node), out_.vertices.size());
        if (added) out_.vertices.push_back(land_.node_position(c.node));
        return entry->second;
    }

    void find_outline() {
        std::sort(turned_away_.begin(), turned_away_.end());
        for (const Edge& edge : far_edges_) {
            if (std::binary_search(turned_away_.begin(), turned_away_.end(), edge.id)) {
                out_.outline.insert(out_.outline.end(), {edge.from, edge.to});
            }
        }
    }

    const std::vector<Bounds>& bounds_;
    LandTriangles out_;
    const Landscape& land_;
    const LandView& view_;
    std::array<glm::vec4, 4> sides_{};  // the planes at the edges of the frame, facing inwards, from below the eye
    float above_land_ = 0.0f;
    Skyline skyline_;
    std::unordered_map<int, std::uint32_t> vertex_of_node_;
    std::vector<Edge> far_edges_;
    std::vector<int> turned_away_;
};

LandMesh::LandMesh(const Landscape& land) : bounds_(land.heights.metres.size()) {
    const int nodes = land.nodes();
    // `along` reaches the ends of the node's long side; its four children are `child` away, turned by right angles.
    const auto gather = [&](glm::ivec2 node, glm::ivec2 along, glm::ivec2 child) {
        const auto height = [&](glm::ivec2 offset) {
            return land.heights.at_clamped(node.x + offset.x, node.y + offset.y);
        };
        const glm::ivec2 across(along.y, -along.x);
        const auto [bottom, top] =
            std::minmax({height({0, 0}), height(along), height(-along), height(across), height(-across)});
        Bounds bounds{std::abs(height({0, 0}) - (height(along) + height(-along)) / 2.0f), bottom, top};
        for (int turn = 0; turn < 4; ++turn) {
            const glm::ivec2 at = node + child;
            child = {child.y, -child.x};
            if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= nodes) continue;
            const Bounds& below = bounds_[at.y * nodes + at.x];
            bounds = {std::max(bounds.error_metres, below.error_metres),
                      std::min(bounds.bottom_metres, below.bottom_metres),
                      std::max(bounds.top_metres, below.top_metres)};
        }
        bounds_[node.y * nodes + node.x] = bounds;
    };
    for (int step = 1; step < nodes - 1; step *= 2) {
        for (int y = 0; y < nodes; y += step) {
            const bool on_line = y / step % 2 == 0;
            const glm::ivec2 along = on_line ? glm::ivec2(step, 0) : glm::ivec2(0, step);
            for (int x = on_line ? step : 0; x < nodes; x += 2 * step) gather({x, y}, along, glm::ivec2(step / 2));
        }
        for (int y = step; y < nodes; y += 2 * step) {
            for (int x = step; x < nodes; x += 2 * step) {
                gather({x, y}, {step, (x + y) / (2 * step) % 2 == 1 ? step : -step}, {step, 0});
            }
        }
    }
}

LandTriangles LandMesh::select(const Landscape& land, const LandView& view) const {
    return Walk(*this, land, view).run();
}
