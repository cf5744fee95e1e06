#include "lessons/14_tiled_globe/tile_tree.hpp"

#include <iostream>
#include <queue>

#include "common/error.hpp"

namespace {

constexpr std::size_t most_loads = 6;  // few, so that they are still wanted when they arrive

/// Level ground seen from a low angle is squeezed into a few rows of pixels, so it can do with coarser tiles.
double foreshortening(const View& view, const Bounds& bounds) {
    const double above = std::abs(glm::dot(view.eye - bounds.centre, bounds.axes[2])) + 2.0 * bounds.half_size.z;
    return std::clamp(std::sqrt(above / std::max(bounds.distance_from(view.eye), 0.001)), 0.5, 1.0);
}

}  // namespace

TileTree::TileTree(std::shared_ptr<const Pyramid> source) : pyramid(std::move(source)) {
    for (const TileId& root : root_tiles) start_loading(root, nullptr, true);
    for (auto& [root, data] : loads) add(root, data.get());
    loads.clear();
}

void TileTree::update(const View& view, const Limits& limits, bool will_wait) {
    take_arrivals(std::exchange(waiting, will_wait));
    choose(view, limits);
    forget_all_but(limits.tiles);
    for (const Quarter& quarter : wanted) {
        if (loads.size() < most_loads) start_loading(quarter.child(), quarter.tile->ground, will_wait);
    }
}

void TileTree::choose(const View& view, const Limits& limits) {
    ++round;
    drawn.clear();
    wanted.clear();
    std::priority_queue<Quarter> queue;  // the worst comes out first
    const auto use = [&](Tile& tile) {
        tile.last_used = round;
        for (int index = 0; index < 4; ++index) {
            const Bounds& bounds = tile.bounds[index];
            const bool in_sight = view.in_frustum(bounds) && view.above_horizon(bounds);
            const bool underfoot = tile.id.child(index).covers(view.pose.place());  // the camera must not fall through
            const double error = view.error_pixels(error_metres(tile.id), bounds) * foreshortening(view, bounds);
            if (in_sight || underfoot) queue.push({&tile, index, error});
        }
    };
    for (const TileId& root : root_tiles) use(tiles.at(root));

    for (int room = limits.tiles - 2; !queue.empty();) {
        const Quarter quarter = queue.top();
        queue.pop();
        const bool can_refine =
            quarter.tile->id.level < pyramid->deepest_level() && !quarter.tile->broken[quarter.index];
        if (quarter.error_pixels > limits.error_pixels && can_refine && room > 0) {
            --room;
            if (const auto child = tiles.find(quarter.child()); child != tiles.end()) {
                use(child->second);
                continue;
            }
            wanted.push_back(quarter);
        }
        drawn.push_back(quarter);
    }
    // With the nearest drawn first, the depth test spares the work of colouring what they hide.
    std::ranges::stable_sort(drawn, {},
                             [&](const Quarter& quarter) { return quarter.bounds().distance_from(view.eye); });
}

void TileTree::start_loading(const TileId& id, const std::shared_ptr<const Ground>& parent, bool will_wait) {
    if (loads.contains(id)) return;
    // The work shares what it reads, so it does not matter if the parent is forgotten meanwhile.
    const auto work = [source = pyramid, id, parent] { return source->make(id, parent.get()); };
    loads[id] = load(pyramid->files(id), work, will_wait);
}

void TileTree::take_arrivals(bool wait) {
    for (auto entry = loads.begin(); entry != loads.end();) {
        auto& [id, data] = *entry;
        if (!wait && data.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            ++entry;
            continue;
        }
        if (const auto parent = tiles.find({id.level - 1, id.x / 2, id.y / 2}); parent != tiles.end()) {
            try {
                add(id, data.get());
            } catch (const Error& error) {
                std::cerr << "warning: " << error.what() << ". A coarser tile stands in for it" << std::endl;
                parent->second.broken[id.x % 2 + 2 * (id.y % 2)] = true;
            }
        }
        entry = loads.erase(entry);
    }
}

void TileTree::add(const TileId& id, const TileData& data) {
    // The pyramid is itself a chain of mipmaps. A real GPU also gets the usual kind, to steady slanting ground.
    const Sampling sampling = context.high_quality ? Sampling{} : Sampling{GL_LINEAR};
    const glm::ivec2 size(tile_samples);
    Tile& tile =
        tiles[id] = {id, data.ground, Texture(size, GL_SRGB8_ALPHA8, data.paint.colours.pixels.data(), sampling),
                     Texture(size, GL_RG8, data.paint.normals.data(), sampling)};
    for (int index = 0; index < 4; ++index) {
        const Patch& patch = data.patches[index];
        tile.meshes[index] = Mesh(patch.vertices, {3, 2}, patch.indices);
        tile.bounds[index] = patch.bounds;
        tile.triangles[index] = static_cast<int>(patch.indices.size() / 3);
    }
    ++arrivals;
}

void TileTree::forget_all_but(std::size_t count) {
    // A parent is used whenever its child is. Among equals the deepest goes, so no tile outlives its parent.
    const auto worth = [](const auto& entry) { return std::pair(entry.second.last_used, -entry.first.level); };
    while (tiles.size() > count) tiles.erase(std::ranges::min_element(tiles, {}, worth));
}

double TileTree::ground_metres(const Geodetic& place) const {
    TileId id = root_over(place);
    while (tiles.contains(id.child_over(place))) id = id.child_over(place);
    return tiles.at(id).ground->surface_metres(id.uv_of(place));
}
