// The sky just after sunset.
#pragma once

#include "lessons/planet/daylight.hpp"
#include "lessons/render/cube_map.hpp"
#include "lessons/render/uniform_block.hpp"

class DuskSky {
public:
    void load_shaders() {
        program = Program("include/skybox.vert", "17_film/sky.frag");
        UniformBlock daylight("Daylight");
        daylight.fill(
            Daylight{direction_at(305.0, -6.0), {0.6f, 0.2f, 0.12f}, {0.004f, 0.06f, 0.28f}, {0.4f, 0.3f, 0.36f}});
        Program painter = with_blocks(Program("include/skybox.vert", "17_film/paint_sky.frag"));
        painter.use();
        glDisable(GL_BLEND);
        picture.paint(painter);
    }

    void draw(const glm::mat4& clip_from_world, float dusk) {
        program.use();
        program.set("dusk", dusk);
        picture.bind(program, "sky");
        skybox.draw(program, clip_from_world);
    }

private:
    CubeMap picture{by_quality(192, 768), GL_SRGB8_ALPHA8};
    Skybox skybox;
    Program program;
};
