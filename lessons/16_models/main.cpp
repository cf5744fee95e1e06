// 16 Models: glTF and OBJ files, textured, posed and animated.
// Step 16n's courtyard, with a camera that walks, and step 16l's viewer for a model of your own.
#include "common/lesson.hpp"
#include "lessons/16_models/dusk.hpp"
#include "lessons/16_models/viewer.hpp"
#include "lessons/render/walking.hpp"

struct Settings : Viewing {
    void describe(Options& options) {
        camera = CameraFlags(dusk_camera);
        Viewing::describe(options);
        options.claim_keys({"W", "A", "S", "D", "Q", "E"}, "walk, sink and rise in the courtyard");
        options.control("Drag", "look round the courtyard, or orbit a model");
        options.control("Right drag", "slide");
        options.control("Wheel", "go nearer");
    }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings) : wishes(settings) {
        if (!wishes.model.empty()) {
            viewer.emplace(formats::read_model(wishes.model), wishes);
        } else if (wishes.show != Show::lit || wishes.animation) {
            viewer.emplace(shipped_model("fox"), wishes);
        } else {
            dusk.emplace();
        }
    }

    void load_shaders() override {
        if (viewer) viewer->load_shaders();
        if (dusk) dusk->load_shaders();
    }

    void open(const Path& path) override { view(formats::read_model(path)); }

    void update(const Frame& frame) override {
        if (!viewer && wishes.show != Show::lit) view(shipped_model("fox"));
        if (viewer) {
            viewer->update(frame, wishes);
        } else {
            walk(wishes.camera.pose(), frame);
        }
        walking = !viewer && way_from_keys(frame.input) != glm::dvec3(0.0);
    }

    void draw(const Frame& frame) override {
        if (viewer) viewer->draw(frame, wishes.camera.pose(), wishes.show);
        if (dusk) dusk->draw(frame, wishes.camera.pose());
    }

    void add_rows(Panel& panel) override {
        if (panel.button("Fox")) view(shipped_model("fox"));
        if (panel.button("Lantern", true)) view(shipped_model("lantern"));
        if (panel.button("Bottle", true)) view(shipped_model("bottle"));
        if (panel.button("Fern", true)) view(make_fern());
        if (!viewer) return;
        if (panel.button("Courtyard")) return go_to_courtyard();
        std::vector<std::string> names{"at rest"};
        for (const formats::Animation& clip : viewer->model.data().animations) {
            names.push_back(std::to_string(names.size() - 1) + " " + clip.name);
        }
        if (int row = viewer->clip + 1; panel.list("Clip", row, names)) viewer->clip = row - 1;
        for (const std::string& warning : viewer->model.data().warnings) panel.text(warning);
    }

    void report(Report& report) const override {
        if (!viewer) return;
        report.set("clips", viewer->model.data().animations.size());
        report.set("radius", viewer->bounds.radius());
        report.set("distance", wishes.camera.pose().distance());
    }

    bool busy() const override { return walking; }

private:
    /// A throw keeps what was being shown.
    void view(formats::Model model) {
        Viewing for_this_one = wishes;
        for_this_one.dropped = true;
        Viewer made(std::move(model), for_this_one);
        made.load_shaders();
        viewer = std::move(made);
        wishes.dropped = true;
        dusk.reset();
    }

    void go_to_courtyard() {
        Dusk made;
        made.load_shaders();
        dusk.emplace(std::move(made));
        viewer.reset();
        wishes.camera.pose() = dusk_camera;
        wishes.show = Show::lit;
    }

    Viewing& wishes;
    std::optional<Viewer> viewer;
    std::optional<Dusk> dusk;
    bool walking = false;
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
