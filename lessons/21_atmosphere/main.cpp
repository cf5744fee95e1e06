// 21 Atmosphere: one sky from the ground to orbit, at noon and in twilight, with clouds.
// The last step, with prepared views, keys that move the Sun, and the Earth's own clouds.
#include <array>

#include "common/lesson.hpp"
#include "lessons/21_atmosphere/world.hpp"

struct Settings : Conditions {
    bool cloud_map = false;

    void describe(Options& options) {
        clouds = 0.0f;  // the sky starts clear, so that it can be measured
        Conditions::describe(options);
        options.add("cloud-map", cloud_map, "Multiply --clouds by a satellite's map of them");
        options.control("Arrows", "move the Sun");
        options.control("1 to 7", "go to a prepared view");
    }
};

struct View {
    const char* name;
    Eye eye;
    glm::dvec2 sun;
    float exposure_stops, clouds;
    Planet planet = Planet::earth;
    bool cloud_map = false;
};

const std::array<View, 7> views{{
    {"Evening", Eye(), Conditions().sun, Conditions().film.exposure_stops, Conditions().clouds},
    {"Noon", {{60.0, 14.0}, 900.0, 55.0}, {160.0, 55.0}, 2.7f, 0.35f},
    {"Twilight", {{265.0, 12.0}, 1800.0, 50.0}, {275.0, -2.0}, 6.0f, 0.3f},
    {"Airliner", {{300.0, -18.0}, 9000.0, 45.0}, {220.0, 15.0}, 2.8f, 0.5f},
    {"Orbit", {{320.0, -30.0}, 400e3, 50.0}, {260.0, 25.0}, 2.5f, 1.0f, Planet::earth, true},
    {"Planet", {{0.0, -90.0}, 20e6, 32.0}, {250.0, 30.0}, 2.5f, 1.0f, Planet::earth, true},
    {"Mars", {{270.0, 10.0}, 1500.0, 60.0}, {275.0, 8.0}, 1.8f, 0.0f, Planet::mars},
}};

class Skies : public Lesson {
public:
    explicit Skies(Settings& chosen) : now(chosen), world(chosen) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        now.eye.update(frame);
        move_sun(frame);
        for (std::size_t i = 0; i < views.size(); ++i) {
            if (frame.input.pressed(std::to_string(i + 1))) go_to(views[i]);
        }
        if (now.cloud_map != std::exchange(mapped, now.cloud_map)) {
            Image map = mapped ? read_image(find_data("assets/earth/clouds.jpg")) : Image({1, 1}, glm::u8vec4(255));
            world.clouds.cover_map = Texture(std::move(map), GL_R8, {GL_LINEAR, GL_REPEAT});
        }
    }

    void draw(const Frame& frame) override { world.draw(frame); }

    void add_rows(Panel& panel) override {
        for (std::size_t i = 0; i < views.size(); ++i) {
            if (panel.button(views[i].name, i % 4 != 0)) go_to(views[i]);
        }
    }

    void report(Report& report) const override {
        report.set("altitude", now.eye.altitude_metres);
        report.set("sun_elevation", now.sun.y);
    }

    bool busy() const override { return sun_moving; }

private:
    void move_sun(const Frame& frame) {
        constexpr double degrees_a_second = 8.0;
        const Input& keys = frame.input;
        const glm::dvec2 push(keys.held("Right") - keys.held("Left"), keys.held("Up") - keys.held("Down"));
        const glm::dvec2 sun = now.sun + degrees_a_second * frame.real_step * push;
        now.sun = {glm::mod(sun.x, 360.0), std::clamp(sun.y, -90.0, 90.0)};
        sun_moving = push != glm::dvec2(0.0);
    }

    void go_to(const View& view) {
        now.eye = view.eye;
        now.sun = view.sun;
        now.film.exposure_stops = view.exposure_stops;
        now.clouds = view.clouds;
        now.planet = view.planet;
        now.cloud_map = view.cloud_map;
    }

    Settings& now;
    World world;
    bool mapped = false, sun_moving = false;
};

int main(int argc, char** argv) {
    return run<Skies, Settings>(argc, argv);
}
