// A silver ball and a glass one, which drift on the pool.
#pragma once

#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/cube_map.hpp"
#include "lessons/render/sheet.hpp"

class Balls {
public:
    static inline const glm::vec3 meeting_place{0.0f, 0.5f, 1.2f};

    void load_shaders() { program = Program("15_walkabout/ball.vert", "15_walkabout/ball.frag"); }

    /// Each is its centre, and then its radius.
    glm::vec4 silver() const { return afloat(115.0, 0.6f); }
    glm::vec4 glass() const { return afloat(295.0, 0.42f); }

    void draw(const View& view, const CubeMap& surroundings) {
        program.use();
        program.set("clip_from_world", view.clip_from_world);
        program.set("eye", view.eye);
        program.set("glass_index", glass_index);
        surroundings.bind(program, "surroundings");
        for (const bool is_glass : {false, true}) {
            program.set("ball", is_glass ? glass() : silver());
            program.set("is_glass", is_glass);
            mesh.draw();
        }
    }

    double seconds = 0.0;
    float glass_index = 1.5f;

private:
    glm::vec4 afloat(double start_degrees, float radius) const {
        constexpr double degrees_a_second = 6.0;
        const glm::vec3 out = direction_from_degrees({start_degrees + degrees_a_second * seconds, 0.0});
        return {meeting_place.x + out.x, radius, meeting_place.z + out.z, radius};
    }

    Program program;
    Mesh mesh = make_ball(by_quality(32, 64));
};
