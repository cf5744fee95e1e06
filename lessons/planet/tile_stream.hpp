// The tiles in memory: choosing which to draw, asking for more, and forgetting the least useful. Step 14e builds this.
#pragma once

#include <iostream>
#include <map>
#include <queue>
#include <set>

#include "common/error.hpp"
#include "common/gl.hpp"
#include "formats/tiles/loading.hpp"
#include "lessons/planet/globe_camera.hpp"

struct TileLimits {
    double error_pixels = 2.0;
    int tiles = 200;  ///< in memory
};

/// A Maker has files(key), deepest_level(), and make(key, parent's ground), which any thread may call. What that
/// returns is made into a Tile, which has a key, a shared pointer to its ground, and a box for each quarter.
template <class Maker, class Tile>
class TileStream {
public:
    struct Quarter {
        const Tile* tile;
        int index;
        double error_pixels;

        const TileBox& box() const { return tile->boxes[index]; }
        TileKey child() const { return tile->key.child(index); }
        bool operator<(const Quarter& other) const { return error_pixels < other.error_pixels; }
    };

    explicit TileStream(Maker chosen) : maker(std::move(chosen)) {
        for (const TileKey& root : root_keys) tiles.emplace(root, Kept{Tile(maker.make(root, nullptr))});
    }

    void update(const GlobeCamera& camera, const TileLimits& limits) {
        take_arrivals();
        choose(camera, limits);
        forget_all_but(limits.tiles);
    }

    bool loading() const { return downloading || !loads.empty(); }
    std::size_t size() const { return tiles.size(); }

    /// By the finest tile in memory.
    double ground_metres(const Geodetic& place) const {
        int level = 0;
        while (tiles.contains(TileKey::over(place, level + 1))) ++level;
        const Tile& tile = tiles.at(TileKey::over(place, level)).tile;
        return tile.ground->surface_metres(tile.key.uv_of(place));
    }

    Maker maker;
    std::vector<Quarter> chosen;  ///< they cover all the ground in sight, once, and the nearest comes first
    long long arrivals = 0;

private:
    struct Kept {
        Tile tile;
        long long last_used = 0;
    };

    void start_loading(const Quarter& quarter) {
        constexpr std::size_t most_loads = 6;
        const TileKey key = quarter.child();
        if (loads.size() >= most_loads || loads.contains(key)) return;
        const formats::Files files = maker.files(key);
        if (!formats::have_arrived(files, context.repeatable)) {
            downloading = true;
            return;
        }
        const auto work = [copy = maker, files, key, parent = quarter.tile->ground] {
            return copy.make(key, parent.get());
        };
        loads[key] = formats::in_background(work, context.repeatable);
    }

    void take_arrivals() {
        for (auto load = loads.begin(); load != loads.end();) {
            auto& [key, future] = *load;
            const bool due =
                context.repeatable || future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
            if (due && tiles.contains({key.level - 1, key.x / 2, key.y / 2})) take(key, future);
            load = due ? loads.erase(load) : std::next(load);
        }
    }

    void take(const TileKey& key, std::future<std::any>& future) {
        using Made = decltype(maker.make(key, nullptr));
        try {
            tiles.emplace(key, Kept{Tile(std::any_cast<Made>(future.get()))});
            ++arrivals;
        } catch (const Error& error) {
            std::cerr << "warning: " << error.what() << ". A coarser tile stands in for it" << std::endl;
            broken.insert(key);
        }
    }

    static double foreshortening(const GlobeCamera& camera, const TileBox& box) {
        const double above = std::abs(glm::dot(camera.eye - box.centre, box.axes[1])) + 2.0 * box.half_size.y;
        return std::clamp(std::sqrt(above / box.distance_from(camera.eye)), 0.5, 1.0);
    }

    /// Queues those of a tile's quarters that matter.
    void use(Kept& kept, const GlobeCamera& camera) {
        kept.last_used = round;
        const TileKey& key = kept.tile.key;
        for (int index = 0; index < 4; ++index) {
            const TileBox& box = kept.tile.boxes[index];
            const bool in_sight = camera.in_frustum(box) && camera.above_horizon(box);
            const bool underfoot = key.child(index) == TileKey::over(camera.pose.place(), key.level + 1);
            const double error = camera.error_pixels(key.error_metres(), box) * foreshortening(camera, box);
            if (in_sight || underfoot) queue.push({&kept.tile, index, error});
        }
    }

    void choose(const GlobeCamera& camera, const TileLimits& limits) {
        ++round;
        chosen.clear();
        downloading = false;
        for (const TileKey& root : root_keys) use(tiles.at(root), camera);
        for (int room = limits.tiles - 2; !queue.empty();) {
            const Quarter quarter = queue.top();
            queue.pop();
            const TileKey child = quarter.child();
            const bool can_split = room > 0 && child.level <= maker.deepest_level() && !broken.contains(child);
            if (can_split && quarter.error_pixels > limits.error_pixels) {
                --room;
                if (tiles.contains(child)) {
                    use(tiles.at(child), camera);
                    continue;
                }
                start_loading(quarter);
            }
            chosen.push_back(quarter);
        }
        std::ranges::sort(chosen, {}, [&](const Quarter& each) { return each.box().distance_from(camera.eye); });
    }

    void forget_all_but(std::size_t count) {
        const auto worth = [](const auto& entry) { return std::pair(entry.second.last_used, -entry.first.level); };
        while (tiles.size() > count) tiles.erase(std::ranges::min_element(tiles, {}, worth));
    }

    std::map<TileKey, Kept> tiles;
    std::map<TileKey, std::future<std::any>> loads;
    std::set<TileKey> broken;
    std::priority_queue<Quarter> queue;
    long long round = 0;
    bool downloading = false;
};
