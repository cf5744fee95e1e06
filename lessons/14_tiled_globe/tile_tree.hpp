// The tiles that are in memory: choosing which to draw, asking for more, and forgetting the least useful.
#pragma once

#include <map>

#include "common/mesh.hpp"
#include "common/texture.hpp"
#include "lessons/14_tiled_globe/loader.hpp"
#include "lessons/14_tiled_globe/view.hpp"

struct Tile {
    TileId id;
    std::shared_ptr<const Ground> ground;
    Texture colours, normals;
    std::array<Mesh, 4> meshes;    ///< one for each quarter,
    std::array<Bounds, 4> bounds;  ///< with its vertices measured from the centre of these
    std::array<int, 4> triangles{};
    std::array<bool, 4> broken{};  ///< the child that would replace this quarter could not be read
    long long last_used = 0;
};

struct Quarter {
    Tile* tile;
    int index;
    double error_pixels;

    const Bounds& bounds() const { return tile->bounds[index]; }
    TileId child() const { return tile->id.child(index); }
    bool operator<(const Quarter& other) const { return error_pixels < other.error_pixels; }
};

struct Limits {
    double error_pixels = 2.0;
    int tiles = 200;  ///< in memory; each takes about 1 MB
};

class TileTree {
public:
    /// Waits for the two roots, so that there is always something to draw.
    explicit TileTree(std::shared_ptr<const Pyramid> source);

    /// Takes in what has arrived, chooses what to draw, and starts to load what would be better. With `will_wait`,
    /// the next call waits for those loads.
    void update(const View& view, const Limits& limits, bool will_wait);

    /// They cover all the ground in sight, once, and the nearest comes first.
    const std::vector<Quarter>& chosen() const { return drawn; }
    bool loading() const { return !loads.empty(); }
    std::size_t size() const { return tiles.size(); }
    long long tiles_loaded() const { return arrivals; }

    /// By the finest tile in memory.
    double ground_metres(const Geodetic& place) const;

private:
    void choose(const View& view, const Limits& limits);
    void start_loading(const TileId& id, const std::shared_ptr<const Ground>& parent, bool will_wait);
    void take_arrivals(bool wait);
    void add(const TileId& id, const TileData& data);
    void forget_all_but(std::size_t count);

    std::shared_ptr<const Pyramid> pyramid;
    std::map<TileId, Tile> tiles;
    std::map<TileId, std::future<TileData>> loads;
    std::vector<Quarter> drawn, wanted;
    long long round = 0, arrivals = 0;
    bool waiting = false;
};
