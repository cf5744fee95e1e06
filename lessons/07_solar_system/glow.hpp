// Light that spills round a body: the Sun's corona, and a dot for a planet that is too small to see.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/07_solar_system/disc.hpp"

class Glow {
public:
    void load_shaders() {
        corona = Program("07_solar_system/billboard.vert", "07_solar_system/corona.frag");
        dot = Program("07_solar_system/billboard.vert", "07_solar_system/dot.frag");
    }

    void draw(const Viewpoint& view, Body body) {
        const Disc disc = disc_of(view, body);
        if (!disc.in_front) return;
        const float radius_points = disc.radius / view.frame.pixel_ratio;
        if (body == Sun) {
            const float reach = std::lerp(16.0f, 4.5f, view.pose.closeness);  // in radii of the Sun
            corona.use();
            corona.set("reach", reach);
            draw_square(corona, view.frame, disc.centre, reach * std::max(radius_points, 4.0f));
        } else if (radius_points < 2.0f) {
            dot.use();
            dot.set("tint", (looks(body).colour + 0.3f) * std::min(2.0f - radius_points, 1.0f));
            draw_square(dot, view.frame, disc.centre, 4.5f);
        }
    }

private:
    void draw_square(Program& program, const Frame& frame, glm::vec2 centre, float half_points) const {
        program.set("centre", frame.clip_from_pixel(centre));
        program.set("half_size", 2.0f * half_points * frame.pixel_ratio / glm::vec2(frame.size));
        glDisable(GL_DEPTH_TEST);
        square.draw(GL_TRIANGLE_STRIP);
        glEnable(GL_DEPTH_TEST);
    }

    Mesh square{std::vector<glm::vec2>{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, {2}};
    Program corona, dot;
};
