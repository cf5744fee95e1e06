// 14b Culling: leave out the tiles that the camera cannot see.
#include "lessons/14_tiled_globe/watching.hpp"

struct Settings {
    Pose watcher{{-100.0, 28.0}, 13.5e6};
    bool frustum = true, horizon = true;

    void describe(Options& options) {
        options.add("frustum", frustum, "Leave out tiles that are outside the frame");
        options.add("horizon", horizon, "Leave out tiles that are behind the Earth");
        watcher.describe(options);
        Navigator::describe(options);
    }
};

class Culling : public Watching {
public:
    explicit Culling(Settings& chosen) : Watching(chosen.watcher), settings(chosen) {}

    void update(const Frame& frame) override {
        watch(frame);
        camera = View({{-100.0, 15.0}, 600e3, 12.0 * frame.time, 52.0}, {1280, 720});  // it slowly turns
        leaves.clear();
        for (const TileId& root : root_tiles) choose(root);
    }

private:
    void choose(const TileId& tile) {
        const Bounds bounds(tile, 0.0, 0.0);
        if (settings.frustum && !camera.in_frustum(bounds)) return;
        if (settings.horizon && !camera.above_horizon(bounds)) return;
        if (camera.error_pixels(error_metres(tile), bounds) > 2.0) {
            for (int quarter = 0; quarter < 4; ++quarter) choose(tile.child(quarter));
        } else {
            leaves.push_back(tile);
        }
    }

    Settings& settings;
};

int main(int argc, char** argv) {
    return run<Culling, Settings>(argc, argv);
}
