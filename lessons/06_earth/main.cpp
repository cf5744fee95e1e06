// 06 Earth: the planet from NASA's pictures, lit by the Sun where it really stands.
// Real maps and a thin shell of air give day, night, glint, relief and clouds.
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/earth_look.hpp"
#include "lessons/planet/earth_maps.hpp"
#include "lessons/planet/stars.hpp"
#include "lessons/planet/sun.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/disc.hpp"

struct Settings {
    OrbitCamera camera{.distance = 4.4, .distances = {1.2, 20.0}, .surface_radius = 1.0};
    std::optional<glm::dvec2> look;
    float tilt = 0.0f;
    Date date = Date::now();
    double speed = 1.0;
    float scale = 0.0f;
    EarthLook effects;

    void describe(Options& options) {
        options.add("date", date, "The moment shown, in UTC: ISO 8601").when_repeatable("2024-04-20T17:20Z");
        options.add("speed", speed, {1, 1e6, true}, "Seconds that pass in each real second");
        options.add("scale", scale, {0, 2}, "Canvas pixels across a window pixel; 0 goes by --quality").flag_only();
        options.add("look", look, longitude_latitude, "The place below the camera; dusk if not given");
        options.add("distance", camera.distance, camera.distances, "From the Earth's centre, in radii").flag_only();
        options.add("tilt", tilt, {0, 60}, "Degrees that the camera tips up towards the horizon");
        options.add("relief", effects.relief, {0, 3}, "How steep the mountains look");
        options.add("air", effects.air, {0, 3}, "How thick the atmosphere is");
        options.add("clouds", effects.clouds, "Draw clouds and their shadows");
        options.add("glint", effects.glint, "Draw the Sun's reflection in the sea");
        options.add("city-lights", effects.city_lights, "Draw the lights of the night side");
        options.control("Drag", "orbit");
        options.control("Wheel", "zoom");
    }
};

class Earth : public Lesson {
public:
    explicit Earth(Settings& chosen) : settings(chosen), camera(chosen.camera) {
        const glm::dvec2 dusk(std::round(subsolar_point(settings.date).x) + 72.0, 26.0);
        camera.look = settings.look.value_or(dusk);
    }

    void load_shaders() override {
        ground = Program("06_earth/disc.vert", "06_earth/earth.frag");
        sky = Program("06_earth/disc.vert", "06_earth/sky.frag");
        canvas.load_shaders();
        stars.load_shaders();
    }

    void update(const Frame& frame) override {
        camera.update(frame);
        settings.look = camera.look;  // so that the flags always say where the camera is
        settings.date = settings.date.plus_seconds(settings.speed * (frame.time - last_seconds));
        last_seconds = frame.time;
    }

    void draw(const Frame& frame) override {
        if (on_canvas()) {
            canvas.bind(frame, scale());
        } else {
            bind_window(frame.size);
        }
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::mat4 tip = glm::rotate(glm::mat4(1.0f), glm::radians(-settings.tilt), {1.0f, 0.0f, 0.0f});
        const glm::mat4 clip_from_world = camera.clip_from_view(frame, 0.05, 50.0) * tip * camera.view_from_world();
        const glm::vec3 to_sun = direction_from_degrees(subsolar_point(settings.date));
        draw_ground(clip_from_world, to_sun);
        draw_sky(clip_from_world, to_sun);
        draw_stars(clip_from_world, frame);
        if (on_canvas()) canvas.show(frame);
    }

    void add_rows(Panel& panel) override {
        Date& date = settings.date;
        double hour = date.hour_of_day(), day = date.day_of_year();
        if (panel.slider("Hour (UTC)", hour, {0.0, 23.99}, "%.1f")) date = date.with_hour_of_day(hour);
        if (panel.slider("Day of the year", day, {1, 366}, "%.0f")) date = date.with_day_of_year(static_cast<int>(day));
        if (panel.button("Now")) date = Date::now();
    }

    void report(Report& report) const override {
        const glm::dvec2 place = subsolar_point(settings.date);
        report.set("subsolar/lon", place.x);
        report.set("subsolar/lat", place.y);
        report.set("date", settings.date.text());
    }

private:
    float scale() const { return settings.scale > 0.0f ? settings.scale : by_quality(1.0f, 2.0f); }
    bool on_canvas() const { return scale() != 1.0f; }

    void draw_ground(const glm::mat4& clip_from_world, glm::vec3 to_sun) {
        ground.use();
        ground.set("clip_from_world", clip_from_world);
        ground.set("to_sun", to_sun);
        ground.set("eye", glm::vec3(camera.eye()));
        ground.set("ball", glm::vec4(0.0f, 0.0f, 0.0f, 1.0f));
        ground.set("linear", on_canvas());
        settings.effects.set(ground);
        maps.bind(ground);
        disc.draw(GL_TRIANGLE_FAN);
    }

    /// Most of space is black, so the sky is shaded only on two discs: round the air and the Sun.
    void draw_sky(const glm::mat4& clip_from_world, glm::vec3 to_sun) {
        const glm::vec3 eye = camera.eye();
        sky.use();
        sky.set("clip_from_world", clip_from_world);
        sky.set("to_sun", to_sun);
        sky.set("eye", eye);
        sky.set("linear", on_canvas());
        settings.effects.set_air(sky);
        glDepthMask(GL_FALSE);
        for (const glm::vec4& ball : {glm::vec4(-eye, 2.0f * 1.07f), glm::vec4(eye + 36.0f * to_sun, 8.5f)}) {
            sky.set("ball", ball);
            disc.draw(GL_TRIANGLE_FAN);
        }
        glDepthMask(GL_TRUE);
    }

    void draw_stars(const glm::mat4& clip_from_world, const Frame& frame) {
        const auto turned = static_cast<float>(sidereal_angle(settings.date));
        const glm::mat4 world_from_sky = glm::rotate(glm::mat4(1.0f), -turned, {0.0f, 1.0f, 0.0f});
        const int rows = on_canvas() ? canvas.size().y : frame.size.y;
        const float canvas_scale = static_cast<float>(rows) / static_cast<float>(frame.size.y);
        glDepthMask(GL_FALSE);
        stars.draw(clip_from_world * world_from_sky, frame.pixel_ratio * canvas_scale, on_canvas());
        glDepthMask(GL_TRUE);
    }

    Settings& settings;
    OrbitCamera& camera;
    double last_seconds = 0.0;
    Mesh disc = make_disc();
    EarthMaps maps;
    Program ground;
    Canvas canvas;
    Program sky;
    Stars stars;
};

int main(int argc, char** argv) {
    return run<Earth, Settings>(argc, argv);
}
