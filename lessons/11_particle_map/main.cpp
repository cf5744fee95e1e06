// 11 Particle map: a picture becomes a cloud of points, which flies in and settles into a map in relief.
// It is step 11h, with controls for the flight and the camera, and pictures of your own.
#include "common/lesson.hpp"
#include "formats/pictures/pictures.hpp"
#include "lessons/11_particle_map/labels.hpp"
#include "lessons/11_particle_map/world.hpp"

struct Settings {
    Path image;
    std::optional<int> points;
    std::optional<double> amplitude;
    float seconds = 7.0f, stagger = 2.0f, relief = 0.045f;
    bool face_on = false, labels = true;
    OrbitCamera camera = camera_above(60.0, 4.25);

    void describe(Options& options) {
        options.add("image", image, "Your own picture, raised by its brightness");
        options.add("points", points, {1000, 4e6}, "The most points to make; a larger picture is scaled down")
            .flag_only();
        options.add("amplitude", amplitude, {0, 1}, "Hold the flight here: 1 is scattered, and 0 is settled")
            .flag_only();
        options.add("seconds", seconds, {0.5, 30}, "How long the flight takes");
        options.add("stagger", stagger, {0, 4}, "The longest delay, as a multiple of one point's time in the air");
        options.add("relief", relief, {0, 0.3}, "The greatest height, as a share of the picture's longer side");
        options.add("face-on", face_on, "Look from straight above, with the picture fitting the frame");
        options.add("labels", labels, "The world map's title and key");
        camera.describe(options);
        options.control("R", "replay");
        options.control("Left, Right", "scrub");
        options.control("F", "face on");
        options.control("Drop a file", "show that picture");
    }
};

class ParticleMap : public Lesson {
public:
    explicit ParticleMap(Settings& chosen)
        : settings(chosen),
          facing(chosen.face_on ? 1.0 : 0.0),
          cloud(chosen.image.empty() ? world_cloud() : read_cloud(chosen.image)) {}

    void load_shaders() override { program = Program("11_particle_map/map.vert", "11_particle_map/point.frag"); }

    void open(const Path& path) override {
        cloud = read_cloud(path);
        settings.image = path;
        replay();
    }

    void update(const Frame& frame) override {
        // A tap may be over before a frame sees the key held.
        const auto down = [&](const char* key) { return frame.input.pressed(key) || frame.input.held(key) ? 1 : 0; };
        if (const int scrub = down("Left") - down("Right")) {
            settings.amplitude = std::clamp(amplitude() + 0.4 * scrub * frame.real_step, 0.0, 1.0);
        }
        if (frame.input.pressed("R")) replay();
        flown += (frame.time - last_time) / settings.seconds;
        last_time = frame.time;
        move_camera(frame);
    }

    void draw(const Frame& frame) override {
        program.use();
        program.set("amplitude", static_cast<float>(amplitude()));
        program.set("stagger", settings.stagger);
        program.set("picture_size", cloud.picture_size);
        program.set("relief", settings.relief);
        program.set("tilt", static_cast<float>(glm::smoothstep(0.0, 25.0, 90.0 - camera.look.y)));
        program.set("eye_distance", static_cast<float>(camera.distance));
        cloud.draw(program, frame, camera);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.labels && settings.image.empty()) draw_labels(overlay, frame, amplitude(), camera.distance);
    }

    void add_rows(Panel& panel) override {
        if (double now = amplitude(); panel.slider("Amplitude", now, {0, 1}, "%.2f")) settings.amplitude = now;
        if (panel.button("Replay")) replay();
        if (settings.amplitude && panel.button("Play on", true)) {
            flown = 1.0 - amplitude();
            settings.amplitude.reset();
        }
    }

    void report(Report& report) const override {
        report.set("points", cloud.count);
        report.set("amplitude", amplitude());
    }

    bool busy() const override { return facing != (settings.face_on ? 1.0 : 0.0); }

private:
    Cloud world_cloud() const { return cloud_of(world_relief(settings.points.value_or(by_quality(120'000, 190'000)))); }

    Cloud read_cloud(const Path& path) const {
        const int budget = settings.points.value_or(by_quality(1 << 18, 1 << 20));
        Image picture = within_budget(formats::read_picture(path, {.longest_side = 8192}), budget);
        if (count_visible(picture) == 0) {
            throw Error(to_text(path) + " is wholly transparent, so it would make no points; choose another picture");
        }
        return cloud_of(relief_from_brightness(std::move(picture)));
    }

    double amplitude() const { return settings.amplitude.value_or(std::clamp(1.0 - flown, 0.0, 1.0)); }

    void replay() {
        settings.amplitude.reset();
        flown = 0.0;
    }

    /// The camera that draws is a blend of the user's and the one that looks from straight above.
    void move_camera(const Frame& frame) {
        if (frame.input.pressed("F")) settings.face_on = !settings.face_on;
        if (facing > 0.0 && (frame.input.drag != glm::vec2(0.0f) || frame.input.wheel != 0.0f)) {
            settings.camera = camera;  // carry on from here
            settings.face_on = false;
            facing = 0.0;
        }
        settings.camera.update(frame);
        facing = std::clamp(facing + (settings.face_on ? 1.5 : -1.5) * frame.real_step, 0.0, 1.0);
        const double eased = glm::smoothstep(0.0, 1.0, facing);
        camera = settings.camera;
        camera.look = glm::mix(camera.look, glm::dvec2(0.0, 90.0), eased);
        camera.distance = glm::mix(camera.distance, fitting_distance, eased);
    }

    Settings& settings;
    double flown = 0.0, last_time = 0.0;  // the share of the flight that is over, as of that time
    double facing;                        // from 0 for the user's camera to 1 for face on
    OrbitCamera camera;
    Cloud cloud;
    Program program;
};

int main(int argc, char** argv) {
    return run<ParticleMap, Settings>(argc, argv);
}
