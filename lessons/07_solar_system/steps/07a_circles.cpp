// 07a Circles: the Earth goes round the Sun, and the Moon round the Earth.
// The same motion is built in two ways: by computing each position, and by nesting transforms.
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/planet/sphere.hpp"

constexpr float earth_orbit = 4.0f, moon_orbit = 1.2f, tilt_degrees = 23.4f;

/// How far each motion has gone, in radians.
struct Angles {
    float year, month, day;
};

/// The two world_from_model matrices.
struct Placed {
    glm::mat4 earth, moon;
};

glm::mat4 move(glm::vec3 step) {
    return glm::translate(glm::mat4(1.0f), step);
}

glm::mat4 turn(float radians) {
    return glm::rotate(glm::mat4(1.0f), radians, {0.0f, 1.0f, 0.0f});
}

const glm::mat4 tilt = glm::rotate(glm::mat4(1.0f), glm::radians(tilt_degrees), {0.0f, 0.0f, 1.0f});
const glm::mat4 face_inwards = turn(glm::radians(180.0f));

glm::vec3 on_circle(float radius, float radians) {
    return radius * glm::vec3(std::sin(radians), 0.0f, std::cos(radians));
}

Placed computed(Angles angles) {
    const glm::vec3 earth = on_circle(earth_orbit, angles.year);
    const glm::vec3 moon = earth + on_circle(moon_orbit, angles.month);
    return {move(earth) * tilt * turn(angles.day), move(moon) * turn(angles.month) * face_inwards};
}

Placed nested(Angles angles) {
    const glm::mat4 world_from_earth = turn(angles.year) * move({0.0f, 0.0f, earth_orbit}) * turn(-angles.year);
    const glm::mat4 earth_from_moon = turn(angles.month) * move({0.0f, 0.0f, moon_orbit});
    return {world_from_earth * tilt * turn(angles.day), world_from_earth * earth_from_moon * face_inwards};
}

struct Settings {
    enum Method { Computed, Nested } method = Nested;
    OrbitCamera camera{.look = {0.0, 23.0}, .distance = 12.5, .distances = {7.0, 40.0}, .target = {0.0, -0.7, 0.0}};

    void describe(Options& options) {
        options.choose("method", method, {"computed", "nested"}, "How the matrices are built");
        camera.describe(options);
    }
};

class Circles : public Lesson {
public:
    explicit Circles(Settings& chosen) : settings(chosen) {
        std::vector<SurfaceVertex> points(128);
        for (int i = 0; i < 128; ++i) points[i].position = on_circle(1.0f, glm::radians(360.0f * i / 128.0f));
        circle = Mesh(points, {3, 3, 2});
    }

    void load_shaders() override { program = Program("07_solar_system/circles.vert", "07_solar_system/circles.frag"); }
    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.01f, 0.015f, 0.035f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const auto lap = [&](double seconds) { return static_cast<float>(glm::radians(360.0) * frame.time / seconds); };
        const Angles angles{.year = 1.75f + lap(40.0), .month = 0.9f + lap(9.0), .day = -1.0f + lap(4.0)};
        const Placed placed = settings.method == Settings::Nested ? nested(angles) : computed(angles);

        program.use();
        program.set("clip_from_world",
                    settings.camera.clip_from_view(frame, 1.0, 60.0) * settings.camera.view_from_world());
        program.set("glow", glm::vec3(0.0f));
        draw_ball(placed.earth, 0.6f, earth);
        draw_ball(placed.moon, 0.2f, moon);
        program.set("glow", glm::vec3(1.0f, 0.35f, 0.04f));
        draw_ball(glm::mat4(1.0f), 1.1f, sun);

        program.set("glow", glm::vec3(0.04f, 0.07f, 0.14f));
        set_model(glm::mat4(1.0f), earth_orbit);
        circle.draw(GL_LINE_LOOP);
        set_model(move(placed.earth[3]), moon_orbit);
        circle.draw(GL_LINE_LOOP);
    }

private:
    /// The size goes on the right, and acts first. Were it part of the nesting, the Moon would inherit the Earth's.
    void set_model(const glm::mat4& placed, float radius) {
        program.set("world_from_model", glm::scale(placed, glm::vec3(radius)));
    }

    void draw_ball(const glm::mat4& placed, float radius, const Texture& map) {
        set_model(placed, radius);
        program.bind("map", map);
        sphere.draw();
    }

    static Texture load(const std::string& name) {
        return Texture(read_image(find_data("assets/planets/" + name)), GL_SRGB8_ALPHA8, map_sampling);
    }

    Settings& settings;
    Mesh sphere = make_sphere(48), circle;
    Texture sun = load("sun.jpg"), earth = load("earth.jpg"), moon = load("moon.jpg");
    Program program;
};

int main(int argc, char** argv) {
    return run<Circles, Settings>(argc, argv);
}
