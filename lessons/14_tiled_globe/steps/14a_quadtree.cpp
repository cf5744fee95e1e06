// 14a Quadtree: split each tile in four until none would look too coarse to a camera, which is the white dot.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/squares.hpp"

struct Settings {
    OrbitCamera watcher{.look = {-100, 32}, .distance = 2e7, .distances = {7e6, 4e7}, .field_of_view_degrees = 40};
    double height_km = 300.0, error_pixels = 3.0;

    void describe(Options& options) {
        watcher.describe(options);
        options.add("height", height_km, {5, 20000, true}, "The camera's kilometres above the ground");
        options.add("error", error_pixels, {1.5, 16, true}, "Split a tile when a texel would cover this many pixels");
    }
};

class Quadtree : public Lesson {
public:
    explicit Quadtree(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { squares.load_shaders(); }

    void update(const Frame& frame) override {
        settings.watcher.update(frame);
        eye = world_from_geodetic({-100.0 + 25.0 * std::sin(0.2 * frame.time), 35.0, 1000.0 * settings.height_km});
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
        constexpr double focal_pixels = 989.0;
        if (focal_pixels * key.error_metres() / box.distance_from(eye) > settings.error_pixels) {
            for (int quarter = 0; quarter < 4; ++quarter) choose(key.child(quarter));
        } else {
            leaves.push_back(key);
        }
    }

    Settings& settings;
    glm::dvec3 eye{0.0};
    std::vector<TileKey> leaves;
    Squares squares;
};

int main(int argc, char** argv) {
    return run<Quadtree, Settings>(argc, argv);
}
