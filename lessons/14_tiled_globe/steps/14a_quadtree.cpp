// 14a Quadtree: split each tile in four until none would look too coarse to a camera, which is the white dot.
#include "lessons/14_tiled_globe/watching.hpp"

struct Settings {
    Pose watcher{{-100.0, 35.0}, 13.5e6};
    double height_km = 300.0, error_pixels = 3.0;

    void describe(Options& options) {
        options.add("height", height_km, {5, 20000, true}, "The camera's kilometres above the ground");
        options.add("error", error_pixels, {1.5, 16, true}, "Split a tile when a texel would cover this many pixels");
        watcher.describe(options);
        Navigator::describe(options);
    }
};

class Quadtree : public Watching {
public:
    explicit Quadtree(Settings& chosen) : Watching(chosen.watcher), settings(chosen) {}

    void update(const Frame& frame) override {
        watch(frame);
        const glm::dvec2 lon_lat(-100.0 + 25.0 * std::sin(0.2 * frame.time), 35.0 + 12.0 * std::sin(0.4 * frame.time));
        camera = View({lon_lat, 1000.0 * settings.height_km}, {1280, 720});
        leaves.clear();
        for (const TileId& root : root_tiles) choose(root);
    }

private:
    void choose(const TileId& tile) {
        const Bounds bounds(tile, 0.0, 0.0);
        if (camera.error_pixels(error_metres(tile), bounds) > settings.error_pixels) {
            for (int quarter = 0; quarter < 4; ++quarter) choose(tile.child(quarter));
        } else {
            leaves.push_back(tile);
        }
    }

    Settings& settings;
};

int main(int argc, char** argv) {
    return run<Quadtree, Settings>(argc, argv);
}
