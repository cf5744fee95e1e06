// 20 Path tracer: light followed from the eye back to the sky, bounce by bounce.
// It is the last step, with models and panoramas of your own.
#include "common/lesson.hpp"
#include "common/runner/diagnostics.hpp"
#include "lessons/20_path_tracer/world.hpp"

struct Settings : Conditions {
    Path model;
    const Setting *aperture_flag = nullptr, *exposure_flag = nullptr;

    void describe(Options& options) {
        Conditions::describe(options);
        aperture_flag = &*std::ranges::find(options.settings, "aperture", &Setting::name);
        exposure_flag = &*std::ranges::find(options.settings, "exposure", &Setting::name);
        options.add("model", model, "A .gltf, .glb or .obj file. With --eye it is alone, with no floor").flag_only();
    }
};

class Tracer : public Lesson {
public:
    explicit Tracer(Settings& chosen) : now(chosen) {
        if (!now.environment.empty() && !now.exposure_flag->given) now.film.exposure_stops = 0.0f;
        Staged first = stage(now.model, now.read_panorama(), alone);
        world = std::move(first.world);
        turn_to(first.box);
    }

    void load_shaders() override { world->load_shaders(); }

    void update(const Frame& frame) override {
        if (const auto box = std::exchange(to_frame, std::nullopt)) {
            CameraPose& pose = now.camera.pose();
            const CameraPose whole = framing(*box, frame.aspect(), pose.field_of_view_degrees);
            if (!keep_target) pose.target = whole.target;
            if (!alone) pose.eye = whole.eye;
        }
        orbit(now.camera.pose(), frame);
        world->trace(frame);
    }

    void draw(const Frame& frame) override { world->show(frame); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (now.wipe <= 0.0f || now.wipe >= 1.0f) return;
        const glm::vec2 foot = glm::vec2(frame.size) * glm::vec2(now.wipe, 1.0f), gap(8.0f * frame.pixel_ratio);
        overlay.line({foot.x, 0.0f}, foot, glm::vec4(1.0f), frame.pixel_ratio);
        overlay.text(foot - gap, "rasterised", glm::vec4(1.0f), {1.0f, 1.0f});
        overlay.text(foot + glm::vec2(gap.x, -gap.y), "traced", glm::vec4(1.0f), {0.0f, 1.0f});
    }

    void add_rows(Panel& panel) override { panel.text(std::to_string(world->samples()) + " samples"); }
    void report(Report& report) const override { report.set("samples", world->samples()); }
    bool busy() const override { return world->samples() == 0; }

    void open(const Path& path) override {
        const bool is_sky = formats::looks_like_panorama(path);
        Staged next =
            is_sky ? stage(now.model, formats::read_panorama(path), alone) : stage(path, now.read_panorama(), false);
        next.world->load_shaders();
        world = std::move(next.world);
        (is_sky ? now.environment : now.model) = path;
        if (is_sky) return;
        alone = keep_target = false;
        turn_to(next.box);
    }

private:
    struct Staged {
        std::unique_ptr<World> world;
        std::optional<Bounds> box;  ///< of the model, without its floor
    };

    Staged stage(const Path& path, formats::Panorama sky, bool no_floor) {
        if (path.empty()) return {std::make_unique<World>(now, std::move(sky), still_life()), std::nullopt};
        std::vector<Prop> props(1);
        props[0].model = with_tangents(formats::read_model(path));
        for (const std::string& warning : props[0].model.warnings) warn_once(warning);
        try {
            const Bounds box = Triangles(props).bounds;
            if (!no_floor) props.push_back(floor_under(box));
            return {std::make_unique<World>(now, std::move(sky), std::move(props)), box};
        } catch (const Error& error) {
            throw Error(to_text(path) + ": " + error.what());
        }
    }

    void turn_to(const std::optional<Bounds>& box) {
        to_frame = box;
        if (box && !now.aperture_flag->given) now.aperture = 0.0f;
    }

    static Prop floor_under(const Bounds& box) {
        const auto radius = static_cast<float>(box.radius());
        Prop floor = painted(square_floor(3.0f * radius), glm::vec3(0.3f), 0.0f, 0.4f);
        floor.world_from_model[3] = {box.centre().x, box.low.y - 1e-4f * radius, box.centre().z, 1.0f};
        return floor;
    }

    Settings& now;
    std::unique_ptr<World> world;
    std::optional<Bounds> to_frame;  ///< a new model's box, until the camera has turned to it
    bool alone = now.camera.eye_given(), keep_target = now.camera.target_given();
};

int main(int argc, char** argv) {
    return run<Tracer, Settings>(argc, argv);
}
