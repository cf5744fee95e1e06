// 06 Earth: the planet from NASA's pictures, lit by the Sun where it really stands.
// Real maps and a thin shell of air give day, night, glint, relief and clouds.
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/sphere.hpp"
#include "lessons/planet/stars.hpp"
#include "lessons/planet/sun.hpp"

struct Settings {
    Date date = Date::now();
    double speed = 1.0;
    std::optional<glm::dvec2> look;
    OrbitCamera camera{.distance = 4.4, .distances = {1.2, 20.0}, .surface_radius = 1.0};
    float tilt = 0.0f, relief = 1.0f, air = 1.0f;
    bool clouds = true, glint = true, city_lights = true;

    void describe(Options& options) {
        options.add("date", date, "The moment shown, in UTC: ISO 8601").when_repeatable("2024-04-20T17:20Z");
        options.add("speed", speed, {1, 1e6, true}, "Seconds that pass in each real second");
        options.add("look", look, longitude_latitude, "The place below the camera; dusk if not given");
        options.add("distance", camera.distance, camera.distances, "From the Earth's centre, in radii").flag_only();
        options.add("tilt", tilt, {0, 60}, "Degrees that the camera tips up towards the horizon");
        options.add("relief", relief, {0, 3}, "How steep the mountains look");
        options.add("air", air, {0, 3}, "How thick the atmosphere is");
        options.add("clouds", clouds, "Draw clouds and their shadows");
        options.add("glint", glint, "Draw the Sun's reflection in the sea");
        options.add("city-lights", city_lights, "Draw the lights of the night side");
        options.control("Drag", "orbit");
        options.control("Wheel", "zoom");
    }
};

Image load_map(const std::string& name) {
    return read_image(find_data("assets/earth/" + name));
}

/// Slopes to the east and north in red and green, and the ocean mask in blue: one look-up instead of two.
Image surface_picture() {
    Image surface = load_map("slopes.png");
    const Image ocean = load_map("ocean.png");
    if (ocean.size != surface.size) throw Error("ocean.png and slopes.png must be the same size");
    for (std::size_t i = 0; i < surface.pixels.size(); ++i) surface.pixels[i].b = ocean.pixels[i].r;
    return surface;
}

// Reading the nearest mipmap, rather than blending two, halves the cost of a look-up.
constexpr Sampling quick_sampling{GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT, GL_CLAMP_TO_EDGE};

class Earth : public Lesson {
public:
    explicit Earth(Settings& chosen) : settings(chosen), camera(chosen.camera) {
        camera.look = settings.look.value_or(glm::dvec2(subsolar_point(settings.date).x + 72.0, 26.0));
    }

    void load_shaders() override {
        ground = Program("06_earth/globe.vert", "06_earth/earth.frag");
        sky = Program("06_earth/sky.vert", "06_earth/sky.frag");
        stars.load_shaders();
    }

    void update(const Frame& frame) override {
        camera.update(frame);
        settings.date = settings.date.plus_seconds(settings.speed * (frame.time - last_seconds));
        last_seconds = frame.time;
    }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::mat4 identity(1.0f);
        const glm::mat4 tip = glm::rotate(identity, glm::radians(-settings.tilt), {1.0f, 0.0f, 0.0f});
        const glm::mat4 clip_from_world = camera.clip_from_view(frame, 0.05, 50.0) * tip * camera.view_from_world();
        const glm::vec3 eye = camera.eye();
        const glm::vec3 to_sun = direction_from_degrees(subsolar_point(settings.date));
        const auto use = [&](Program& program) {
            program.use();
            program.set("clip_from_world", clip_from_world);
            program.set("eye", eye);
            program.set("to_sun", to_sun);
            program.set("air_amount", settings.air);
        };

        use(ground);
        ground.set("relief", settings.relief);
        ground.set("cloud_amount", settings.clouds ? 1.0f : 0.0f);
        ground.set("glint_amount", settings.glint ? 1.0f : 0.0f);
        ground.set("lights_amount", settings.city_lights ? 1.0f : 0.0f);
        ground.bind("day_map", day_map);
        ground.bind("night_map", night_map);
        ground.bind("surface_map", surface_map);
        ground.bind("cloud_map", cloud_map);
        sphere.draw();

        // Most of space is black, so the sky is shaded only on the insides of two balls: round the air and the Sun.
        glDepthMask(GL_FALSE);
        glCullFace(GL_FRONT);
        use(sky);
        for (const glm::vec4& ball : {glm::vec4(0.0f, 0.0f, 0.0f, 1.08f), glm::vec4(eye + 36.0f * to_sun, 8.5f)}) {
            sky.set("ball", ball);
            rough_sphere.draw();
        }
        glCullFace(GL_BACK);

        const auto turned = static_cast<float>(sidereal_angle(settings.date));
        stars.draw(clip_from_world * glm::rotate(identity, -turned, {0.0f, 1.0f, 0.0f}), frame.pixel_ratio);
        glDepthMask(GL_TRUE);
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
    Settings& settings;
    OrbitCamera& camera;
    double last_seconds = 0.0;
    Mesh sphere = make_sphere(96), rough_sphere = make_sphere(24);
    Texture day_map{load_map("day.jpg"), GL_SRGB8_ALPHA8, quick_sampling};
    Texture night_map{load_map("night.jpg"), GL_R8, quick_sampling};
    Texture cloud_map{load_map("clouds.jpg"), GL_R8, quick_sampling};
    Texture surface_map{surface_picture(), GL_RGBA8, quick_sampling};
    Stars stars;
    Program ground, sky;
};

int main(int argc, char** argv) {
    return run<Earth, Settings>(argc, argv);
}
