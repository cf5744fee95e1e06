// 14b Culling: leave out the tiles that the camera cannot see.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/squares.hpp"
#include "lessons/planet/globe_camera.hpp"

struct Settings {
    OrbitCamera watcher{.look = {-100, 32}, .distance = 2e7, .distances = {7e6, 4e7}, .field_of_view_degrees = 40};
    double height_km = 600.0, error_pixels = 2.0;
    bool frustum = true, horizon = true;

    void describe(Options& options) {
        watcher.describe(options);
        options.add("height", height_km, {5, 20000, true}, "The camera's kilometres above the ground");
        options.add("error", error_pixels, {1.5, 16, true}, "Split a tile when a texel would cover this many pixels");
        options.add("frustum", frustum, "Leave out tiles that are outside the frame");
        options.add("horizon", horizon, "Leave out tiles that are behind the Earth");
    }
};

class Quadtree : public Lesson {
public:
    explicit Quadtree(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { squares.load_shaders(); }

    void update(const Frame& frame) override {
        settings.watcher.update(frame);
        const GlobePose pose{{-100.0, 15.0}, 1000.0 * settings.height_km, 12.0 * frame.time, 52.0};
        camera = GlobeCamera{pose, {1280, 720}};
        eye = camera.eye;
        leaves.clear();
        for (const TileKey& root : root_keys) choose(root);
    }

    void draw(const Frame& frame) override { squares.draw(frame, settings.watcher, eye, leaves); }

    void annotate(const Frame&, Overlay& overlay) const override {
        overlay.text({10.0f, 10.0f}, std::to_string(leaves.size()) + " tiles");
    }

private:
    void choose(const TileKey& key) {
        const TileBox box(key, 0.0, 0.0);
        if (settings.frustum && !camera.in_frustum(box)) return;
        if (settings.horizon && !camera.above_horizon(box)) return;
        if (camera.error_pixels(key.error_metres(), box) > settings.error_pixels) {
            for (int quarter = 0; quarter < 4; ++quarter) choose(key.child(quarter));
        } else {
            leaves.push_back(key);
        }
    }

    Settings& settings;
    GlobeCamera camera;
    glm::dvec3 eye{0.0};
    std::vector<TileKey> leaves;
    Squares squares;
};

int main(int argc, char** argv) {
    return run<Quadtree, Settings>(argc, argv);
}
