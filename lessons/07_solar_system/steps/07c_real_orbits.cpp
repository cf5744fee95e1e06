// 07c Real orbits: six numbers for each planet say where it is on any date.
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/planet/ephemeris.hpp"

using namespace astro;

struct Settings {
    Date date = Date::now();

    void describe(Options& options) {
        options.add("date", date, "The moment shown, in UTC, from 1800 to 2050").when_repeatable("2011-04-26T09:00Z");
    }
};

class Plan : public Lesson {
public:
    explicit Plan(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("07_solar_system/plan.vert", "07_solar_system/plan.frag"); }

    void draw(const Frame& frame) override {
        glClearColor(0.01f, 0.015f, 0.035f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("zoom", 0.55f * frame.square_scale());
        program.set("middle", glm::vec2(0.0f));

        const Date date = settings.date.plus_seconds(10.0 * 86400.0 * frame.time);
        draw_planet(Mercury, date, {0.55f, 0.50f, 0.46f});
        draw_planet(Venus, date, {0.90f, 0.66f, 0.32f});
        draw_planet(Earth, date, {0.16f, 0.46f, 1.00f});
        draw_planet(Mars, date, {0.95f, 0.28f, 0.12f});
        paint(disc(glm::vec2(0.0f), 0.08f), {1.0f, 0.6f, 0.1f});
    }

private:
    void draw_planet(Body planet, Date date, glm::vec3 tint) {
        const auto from_north = [](glm::dvec3 place) { return glm::vec2(place.z, place.x); };
        const Orbit orbit(elements_of(planet, date));
        std::vector<glm::vec2> path(128);
        for (int i = 0; i < 128; ++i) path[i] = from_north(orbit.point_au(i / 128.0));
        paint(path, 0.4f * tint, GL_LINE_LOOP);
        paint(disc(from_north(position_au(planet, date)), 0.06f), tint);
    }

    static std::vector<glm::vec2> disc(glm::vec2 centre, float radius) {
        std::vector<glm::vec2> edge(48);
        for (int i = 0; i < 48; ++i) {
            const float angle = glm::radians(360.0f) * static_cast<float>(i) / 48.0f;
            edge[i] = centre + radius * glm::vec2(std::cos(angle), std::sin(angle));
        }
        return edge;
    }

    void paint(const std::vector<glm::vec2>& corners, glm::vec3 tint, GLenum mode = GL_TRIANGLE_FAN) {
        program.set("tint", tint);
        shape.set_vertices(corners, GL_STREAM_DRAW);
        shape.draw(mode);
    }

    Settings& settings;
    Mesh shape{std::vector<glm::vec2>(), {2}};
    Program program;
};

int main(int argc, char** argv) {
    return run<Plan, Settings>(argc, argv);
}
