// A round table of walnut.
#pragma once

#include "lessons/18_materials/table_light.hpp"
#include "lessons/render/lathe.hpp"

class Table {
public:
    Table(const Exhibit& exhibit, const formats::Panorama& panorama) : light(exhibit, panorama) {
        constexpr float r = table_radius;
        const Curve outline{{0, 0},           {r - 0.002f, 0},  {r, -0.002f},   {r, -0.03f}, {r - 0.004f, -0.034f},
                            {0.04f, -0.034f}, {0.035f, -0.04f}, {0.035f, -0.7f}};
        mesh = make_lathed(96, 7, outline);
    }

    void load_shaders() { program = Program("18_materials/table.vert", "18_materials/table.frag"); }

    /// For table.glsl.
    void bind(Program& user) const {
        user.bind("table_light", light.sum.colour);
        user.set("table_light_unit", light.unit);
        user.set("table_radius", table_radius);
    }

    /// `prepare` sets the rest of table.frag's uniforms.
    void draw(const ModelView& view, const GpuModel::Prepare& prepare) {
        program.use();
        program.set("clip_from_world", view.clip_from_world);
        program.bind("wood_map", wood);
        bind(program);
        prepare(program);
        glEnable(GL_CULL_FACE);
        mesh.draw();
    }

private:
    TableLight light;
    Texture wood{read_image(find_data("assets/materials/walnut_colour.jpg")),
                 GL_SRGB8_ALPHA8,
                 {GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT, GL_REPEAT}};
    Mesh mesh;
    Program program;
};
