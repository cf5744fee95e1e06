// 18 Materials: metal, paint and wood, lit by a photograph of a real room.
// It is the last step, with a choice of scenes, and models and panoramas of your own.
#include "common/lesson.hpp"
#include "common/runner/diagnostics.hpp"
#include "lessons/18_materials/still_life.hpp"
#include "lessons/18_materials/world.hpp"

struct Settings : Conditions {
    Path model;
    bool chart = false, furnace = false;
    const Setting* blur_flag = nullptr;

    void describe(Options& options) {
        Conditions::describe(options);
        blur_flag = &*std::ranges::find(options.settings, "blur", &Setting::name);
        options.add("model", model, "A .gltf, .glb or .obj file. With --eye it is alone, in its own units and place");
        options.add("chart", chart, "The rows of balls, in place of the still life").flag_only();
        options.add("furnace", furnace, "White balls, in the same light from every side").flag_only();
    }
};

class Materials : public Lesson {
public:
    explicit Materials(Settings& chosen) : now(chosen), panorama(first_panorama()), exhibit(first_exhibit()) {
        if (!now.blur_flag->given && (!now.environment.empty() || !exhibit->on_table)) now.blur_degrees = 0.0f;
        world = std::make_unique<World>(now, panorama, exhibit);
    }

    void load_shaders() override { world->load_shaders(); }
    void update(const Frame& frame) override { world->update(frame); }
    void draw(const Frame& frame) override { world->draw(frame); }

    void open(const Path& path) override {
        if (formats::looks_like_panorama(path)) {
            formats::Panorama dropped = formats::read_panorama(path);
            show(dropped, exhibit);
            panorama = std::move(dropped);
        } else {
            show(panorama, exhibit_of(path, true));
            now.camera.pose() = Conditions().camera.pose();
        }
    }

private:
    formats::Panorama first_panorama() const {
        return now.furnace ? formats::Panorama{{2, 1}, {glm::vec3(0.5f), glm::vec3(0.5f)}} : now.read_panorama();
    }

    std::shared_ptr<Exhibit> first_exhibit() {
        if (!now.model.empty()) return exhibit_of(now.model, !now.camera.eye_given());
        if (!now.chart && !now.furnace) return still_life();
        if (!now.camera.eye_given()) now.camera.pose().eye = {0.0, 0.0, 7.8};
        if (!now.camera.target_given()) now.camera.pose().target = glm::dvec3(0.0);
        return std::make_shared<Exhibit>(chart_of_balls(now.furnace), false);
    }

    std::shared_ptr<Exhibit> exhibit_of(const Path& path, bool on_table) {
        formats::Model model = formats::read_model(path);
        for (const std::string& warning : model.warnings) warn_once(warning);
        auto made = std::make_shared<Exhibit>(std::vector<Ball>(), on_table);
        if (on_table) {
            made->add(std::move(model), standing_at({0.0f, 0.0f}, 0.28f, -120.0f));
        } else {
            made->add(std::move(model), [](const Bounds&) { return glm::mat4(1.0f); });
            if (!now.camera.target_given()) now.camera.pose().target = made->bounds.centre();
        }
        return made;
    }

    /// If this throws, the world is as it was.
    void show(const formats::Panorama& light, const std::shared_ptr<Exhibit>& shown) {
        auto next = std::make_unique<World>(now, light, shown);
        next->load_shaders();
        world = std::move(next);
        exhibit = shown;
    }

    Settings& now;
    formats::Panorama panorama;
    std::shared_ptr<Exhibit> exhibit;
    std::unique_ptr<World> world;
};

int main(int argc, char** argv) {
    return run<Materials, Settings>(argc, argv);
}
