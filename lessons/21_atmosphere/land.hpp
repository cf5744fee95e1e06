// The ground: rings round the spot under the eye, out to the horizon and a little beyond.
#pragma once

#include "lessons/21_atmosphere/eye.hpp"
#include "lessons/render/bake.hpp"
#include "lessons/render/grid.hpp"
#include "lessons/render/uniform_block.hpp"

class Land {
public:
    void load_shaders() {
        program = with_blocks(Program("21_atmosphere/land.vert", "21_atmosphere/land.frag"));
        ridges = bake_tile("21_atmosphere/ridges.frag", by_quality(512, 1024));
    }

    /// The program must be in use.
    void draw(const Frame& frame, const Eye& eye, bool on_mars) {
        program.bind("ground_map", on_mars ? mars : earth);
        program.set("alive", on_mars ? 0.0f : 1.0f);
        program.bind("ridge_tile", ridges);
        program.set("altitude_km", static_cast<float>(0.001 * eye.altitude_metres));
        program.set("clip_from_relative", eye.clip_from_relative(frame));
        program.set("wedges", static_cast<float>(wedges));
        for (int wedge = 0; wedge < wedges; ++wedge) {
            const double degrees_off = std::abs(std::remainder((wedge + 0.5) * 360.0 / wedges - eye.look.x, 360.0));
            program.set("wedge", static_cast<float>(wedge));
            if (degrees_off - 180.0 / wedges < degrees_in_view(frame, eye)) rings.draw();
        }
    }

    Program program;

private:
    /// How far round the compass the eye may see, on either side of where it faces.
    static double degrees_in_view(const Frame& frame, const Eye& eye) {
        const glm::mat3 rays = eye.direction_from_screen(frame);
        const double to_corner = std::atan(glm::length(rays[0] + rays[1]));
        const double sine = std::sin(to_corner) / std::cos(glm::radians(eye.look.y));
        return sine < 1.0 ? glm::degrees(std::asin(sine)) : 180.0;
    }

    static Texture load_map(const std::string& name) {
        return Texture(read_image(find_data(name)), GL_SRGB8_ALPHA8, {GL_LINEAR, GL_REPEAT});
    }

    static constexpr int wedges = 24;
    glm::ivec2 cells = by_quality(glm::ivec2(16, 96), glm::ivec2(96, 512));
    Mesh rings{grid_points(cells.x, cells.y), {2}, grid_indices(cells.x, cells.y)};
    Texture ridges, earth = load_map("assets/earth/day.jpg");
    Texture mars = load_map("assets/planets/mars.jpg");
};
