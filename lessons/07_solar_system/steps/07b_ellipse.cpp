// 07b Ellipse: one planet, seen from above, obeying Kepler's laws.
// Starts afresh.
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/planet/kepler.hpp"

using namespace astro;

struct Settings {
    double eccentricity = 0.6;

    void describe(Options& options) {
        options.add("eccentricity", eccentricity, {0, 0.8}, "0 is a circle; the Earth has 0.017, and Mercury 0.206");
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
        program.set("zoom", 0.92f * frame.square_scale());
        program.set("middle", glm::vec2(-settings.eccentricity, 0.0));

        for (int month = 0; month < 12; ++month) {
            std::vector<glm::vec2> wedge{glm::vec2(0.0f)};
            for (int day = 0; day <= 30; ++day) wedge.push_back(planet_after((30.0 * month + day) / 360.0));
            paint(wedge, month % 2 == 0 ? glm::vec3(0.02f, 0.06f, 0.2f) : glm::vec3(0.05f, 0.16f, 0.42f));
        }
        paint(disc(planet_after(1.0 / 6.0 + frame.time / 12.0), 0.04f), {0.8f, 0.9f, 1.0f});
        paint(disc(glm::vec2(0.0f), 0.08f), {1.0f, 0.6f, 0.1f});
    }

private:
    glm::vec2 planet_after(double years) const {
        const double mean_anomaly = glm::radians(360.0) * years;
        return on_ellipse(eccentric_anomaly(mean_anomaly, settings.eccentricity), settings.eccentricity);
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
