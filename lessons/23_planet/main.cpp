// 23 Planet: one flight from beyond the Moon, down to a breaking wave and up a mountain.
// It is step 23i with a camera that you can take over, and your own maps and wind.
#include "common/lesson.hpp"
#include "lessons/23_planet/pilot.hpp"
#include "lessons/23_planet/world.hpp"
#include "lessons/planet/tiles/overview.hpp"

struct Settings : Conditions {
    OwnMapFlags maps;

    void describe(Options& options) {
        Conditions::describe(options);
        maps.describe(options);
        options.add("wind", wind_file, "A weather file, as lesson 08 opens, for the sea and the trails").flag_only();
        options.control("F", "fly from beyond the Moon again");
        options.control("1 to 7", "fly to a place");
        options.control("T", "show the wind's trails");
    }
};

class Planet : public Lesson {
public:
    explicit Planet(Settings& chosen) : now(chosen), world(now, maps) {
        if (!maps.colours || !now.flying) return;
        now.pose = pose_over(*maps.colours);
        now.flying = false;
    }

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        if (frame.input.pressed("T")) now.trails = !now.trails;
        if (frame.input.pressed("F")) fly_again();
        const auto surface = [&](const Geodetic& place) { return world.land.surface_metres(place); };
        if (const auto pose = pilot.steer(frame, world.view.camera, surface)) {
            now.pose = *pose;
            now.date = world.view.date;
            now.flying = false;
        }
        world.update(frame);
    }

    void draw(const Frame& frame) override { world.draw(frame); }
    bool busy() const override { return pilot.under_way() || world.land.stream.loading(); }
    void annotate(const Frame& frame, Overlay& overlay) const override { now.maps.annotate(frame, overlay); }

    void add_rows(Panel& panel) override {
        if (panel.button("Fly from beyond the Moon")) fly_again();
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (panel.button(places[index].first, index % 3 != 0)) pilot.fly(world.view.camera, places[index].second);
        }
        panel.text(world.view.date.text() + ", " + std::to_string(std::llround(world.view.clearance_metres)) + " m up");
    }

    void report(Report& report) const override {
        const View& view = world.view;
        const Geodetic under_moon = geodetic_from_world(moon_from_earth(view.date));
        report.set("date", view.date.text());
        report.set("camera/lon", view.camera.pose.place().lon_degrees);
        report.set("camera/lat", view.camera.pose.lon_lat.y);
        report.set("camera/altitude", view.camera.pose.altitude_metres);
        report.set("camera/above_ground", view.clearance_metres);
        report.set("sun_height", glm::degrees(std::asin(view.sun_height())));
        report.set("moon/lon", under_moon.lon_degrees);
        report.set("moon/lat", under_moon.lat_degrees);
        report.set("wind_speed", world.land.stream.maker.waters.wind_at(view.camera.pose.lon_lat).speed);
        report.set("tiles/in_memory", world.land.stream.size());
        report.set("tiles/loaded", world.land.stream.arrivals);
    }

private:
    void fly_again() {
        pilot.stop();
        now.flying = true;
        now.take_off_seconds = world.view.seconds;
    }

    Settings& now;
    OwnMaps maps = now.maps.open();
    Pilot pilot;
    World world;
};

int main(int argc, char** argv) {
    return run<Planet, Settings>(argc, argv);
}
