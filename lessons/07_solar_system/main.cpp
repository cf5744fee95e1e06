// 07 Solar system: the Sun, the planets and the Moon, as they stand on any date from 1800 to 2050.
// It is the last step, with a camera that flies to whatever is clicked, and keys that work the clock.
#include "common/lesson.hpp"
#include "lessons/07_solar_system/conditions.hpp"
#include "lessons/07_solar_system/orrery.hpp"
#include "lessons/07_solar_system/picking.hpp"
#include "lessons/07_solar_system/pilot.hpp"

struct Settings : Conditions {
    bool reverse = false;
    Aim aim;

    void describe(Options& options) {
        Conditions::describe(options);
        options.add("reverse", reverse, "Run time backwards");
        aim.describe(options);
        options.control("Click", "fly to that body");
        options.control("0 to 9", "fly to the Sun, a planet or the Moon");
        options.control("O", "fly back to the overview");
        options.control("Up, Down", "make time faster or slower");
        options.control("R, N", "reverse time; go to now");
    }
};

class SolarSystem : public Lesson {
public:
    explicit SolarSystem(Settings& chosen) : settings(chosen), pilot(chosen.aim) {}

    void load_shaders() override { orrery.load_shaders(); }

    void update(const Frame& frame) override {
        take_input(frame.input);
        const double days = settings.days_per_second * (frame.time - view.frame.time);
        settings.date = settings.date.plus_seconds((settings.reverse ? -days : days) * 86400.0);
        view = pilot.update(frame, settings.date, settings.scale);
    }

    void draw(const Frame&) override { orrery.draw(view, settings.orbits); }

    void annotate(const Frame&, Overlay& overlay) const override {
        if (!settings.labels) return;
        draw_labels(view, overlay);
        draw_caption(view, settings.aim.focus, overlay);
    }

    void add_rows(Panel& panel) override {
        if (panel.button("Now")) settings.date = Date::now();
        if (panel.button("Overview", true)) settings.aim.focus = overview;
    }

    void report(Report& report) const override {
        report.set("date", view.date.text());
        for (const Body body : all_bodies) {
            if (body == Sun) continue;
            const glm::dvec3 position = position_au(body, view.date) * (body == Moon ? km_per_au : 1.0);
            const glm::dvec3 as_in_almanacs(position.z, position.x, position.y);
            const std::string key = "bodies/" + std::string(facts(body).name) + "/";
            for (int axis = 0; axis < 3; ++axis) report.set(key + std::to_string(axis), as_in_almanacs[axis]);
        }
        report.set("focus", focus_names()[settings.aim.focus]);
    }

    bool busy() const override { return pilot.ignores_pause(); }

private:
    void take_input(const Input& input) {
        const std::optional<Body> clicked = input.clicked ? body_at(view, input.mouse) : std::nullopt;
        for (const Body body : all_bodies) {
            if (body == clicked || input.pressed(std::to_string(body))) settings.aim.focus = body;
        }
        if (input.pressed("O")) settings.aim.focus = overview;
        if (input.pressed("N")) settings.date = Date::now();
        if (input.pressed("R")) settings.reverse = !settings.reverse;
        double& rate = settings.days_per_second;
        if (input.pressed("Up")) rate = std::clamp(rate * 3.0, 1.0 / 86400.0, Settings::rates.most);
        if (input.pressed("Down")) rate /= 3.0;
    }

    Settings& settings;
    Pilot pilot;
    Viewpoint view;
    Orrery orrery;
};

int main(int argc, char** argv) {
    return run<SolarSystem, Settings>(argc, argv);
}
