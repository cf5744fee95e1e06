// Draws the room, as three sprites.
#pragma once

#include "lessons/12_gravity_gallery/lamps.hpp"

struct Scenery {
    void load_shaders() {
        wall = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/wall.frag");
        skirting = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/skirting.frag");
        floor = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/steps/12g_floor.frag");
    }

    void draw(const Stage& stage, GLuint shadows) {
        constexpr float skirting_metres = 0.2f, floor_metres = 3.0f;
        const Room room = stage.room();
        const auto draw_surface = [&](Program& program, const glm::mat4& world_from_model, float half_height) {
            start_lit(program, stage);
            program.bind("shadows", shadows);
            sprite.draw(program, world_from_model, {room.size().x, half_height});
        };
        const auto at = [&](float height, float z) { return matrix_for({{0.0f, room.floor + height}}, z); };
        draw_surface(wall, at(room.size().y, wall_z), room.size().y);
        draw_surface(skirting, at(0.5f * skirting_metres, wall_z), 0.5f * skirting_metres);

        const glm::mat4 middle = at(0.0f, wall_z + 0.5f * floor_metres);
        draw_surface(floor, glm::rotate(middle, glm::radians(-90.0f), {1.0f, 0.0f, 0.0f}), 0.5f * floor_metres);
    }

    Program wall, skirting, floor;
    Sprite sprite;
};
