// Draws the orbits.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/07_solar_system/ribbon.hpp"

class OrbitLines {
public:
    void load_shaders() { program = Program("07_solar_system/orbit.vert", "07_solar_system/orbit.frag"); }

    void draw(const Viewpoint& view) {
        program.use();
        program.set("clip_from_ecliptic", view.clip_from_ecliptic());
        program.set("half_width", static_cast<float>(1.35 * view.frame.pixel_ratio * pixel_angle(view.frame)));
        glDepthMask(GL_FALSE);  // a line can be hidden, but hides nothing
        for (const Body body : all_bodies) {
            const float strength = std::lerp(1.0f, body == Moon ? 0.15f : 0.0f, view.pose.closeness);
            if (body == Sun || strength == 0.0f) continue;
            program.set("tint", looks(body).colour * strength);
            program.set("clearance", body == Saturn ? rings_outer : 1.15f);
            ribbon.set_vertices(orbit_ribbon(view, body), GL_STREAM_DRAW);
            ribbon.draw(GL_TRIANGLE_STRIP);
        }
        glDepthMask(GL_TRUE);
    }

private:
    Mesh ribbon{std::vector<RibbonVertex>(), {3, 3, 3}};
    Program program;
};
