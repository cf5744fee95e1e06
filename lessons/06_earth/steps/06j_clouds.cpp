// 06j Clouds: a white layer, lifted off the ground by its shadows.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/earth_look.hpp"
#include "lessons/planet/earth_maps.hpp"
#include "lessons/planet/sphere.hpp"
#include "lessons/planet/sun.hpp"
#include "lessons/render/canvas.hpp"

struct Settings {
    OrbitCamera camera{.look = {-8.0, 26.0}, .distance = 4.4, .distances = {1.2, 20.0}, .surface_radius = 1.0};
    int columns = 24;
    Date date = Date::parse("2024-04-20T17:20Z");
    double speed = 1.0;
    float scale = 0.0f;
    EarthLook effects;

    void describe(Options& options) {
        camera.describe(options);
        options.add("columns", columns, {24, 1024}, "How many slices the sphere has").flag_only();
        options.add("date", date, "The moment shown, in UTC: ISO 8601");
        options.add("speed", speed, {1, 1e6, true}, "Seconds that pass in each real second");
        options.add("scale", scale, {0, 2}, "Canvas pixels across a window pixel; 0 goes by --quality").flag_only();
    }
};

class Earth : public Lesson {
public:
    explicit Earth(Settings& chosen) : settings(chosen), camera(chosen.camera) {}

    void load_shaders() override {
        ground = Program("06_earth/ball.vert", "06_earth/steps/06j_earth.frag");
        sky = Program("06_earth/ball.vert", "06_earth/steps/06i_sky.frag");
        canvas.load_shaders();
    }

    void update(const Frame& frame) override {
        camera.update(frame);
        settings.date = settings.date.plus_seconds(settings.speed * (frame.time - last_seconds));
        last_seconds = frame.time;
    }

    void draw(const Frame& frame) override {
        canvas.bind(frame, settings.scale > 0.0f ? settings.scale : by_quality(1.0f, 2.0f));
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::mat4 clip_from_world = camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world();
        const glm::vec3 to_sun = direction_from_degrees(subsolar_point(settings.date));
        draw_ground(clip_from_world, to_sun);
        draw_sky(clip_from_world, to_sun);
        canvas.show(frame);
    }

private:
    void draw_ground(const glm::mat4& clip_from_world, glm::vec3 to_sun) {
        ground.use();
        ground.set("clip_from_world", clip_from_world);
        ground.set("to_sun", to_sun);
        ground.set("eye", glm::vec3(camera.eye()));
        ground.set("ball", glm::vec4(0.0f, 0.0f, 0.0f, 1.02f));
        settings.effects.set(ground);
        maps.bind(ground);
        sphere.draw();
    }

    /// Most of space is black, so the sky is shaded only on the insides of two balls: round the air and the Sun.
    void draw_sky(const glm::mat4& clip_from_world, glm::vec3 to_sun) {
        const glm::vec3 eye = camera.eye();
        sky.use();
        sky.set("clip_from_world", clip_from_world);
        sky.set("to_sun", to_sun);
        sky.set("eye", eye);
        settings.effects.set_air(sky);
        glDepthMask(GL_FALSE);
        glCullFace(GL_FRONT);
        for (const glm::vec4& ball : {glm::vec4(0.0f, 0.0f, 0.0f, 1.07f), glm::vec4(eye + 36.0f * to_sun, 8.5f)}) {
            sky.set("ball", ball);
            sphere.draw();
        }
        glCullFace(GL_BACK);
        glDepthMask(GL_TRUE);
    }

    Settings& settings;
    OrbitCamera& camera;
    double last_seconds = 0.0;
    Mesh sphere = make_sphere(settings.columns);
    EarthMaps maps;
    Program ground;
    Canvas canvas;
    Program sky;
};

int main(int argc, char** argv) {
    return run<Earth, Settings>(argc, argv);
}
