// The sky, and the colours of daylight.
#pragma once

#include "lessons/15_walkabout/view.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/render/cube_map.hpp"
#include "lessons/render/skybox.hpp"
#include "lessons/render/uniform_block.hpp"

class Sky {
public:
    void load_shaders() {
        painter = with_blocks(Program("include/skybox.vert", "15_walkabout/sky.frag"));
        reader = Program("include/skybox.vert", "15_walkabout/baked_sky.frag");
    }

    void set_sun(glm::vec3 to_sun) {
        Daylight daylight = daylight_from(to_sun);
        daylight.sun_colour *= glm::vec3(0.75f, 0.64f, 0.54f);  // a dusty evening
        daylight.horizon_colour *= glm::vec3(1.7f, 1.0f, 0.65f);
        block.fill(daylight);
    }

    void bake() {
        painter.use();
        cube.paint(painter);
    }

    void draw(const View& view) {
        reader.use();
        cube.bind(reader, "sky");
        reader.set("show_faces", show_faces);
        skybox.draw(reader, view.clip_from_world);
    }

    bool show_faces = false;

private:
    UniformBlock block{"Daylight"};
    Skybox skybox;
    Program painter;
    Program reader;
    CubeMap cube{by_quality(256, 512), GL_SRGB8_ALPHA8};
};
