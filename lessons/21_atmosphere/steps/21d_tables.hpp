// What the air's shaders read.
#pragma once

#include "lessons/planet/air_view.hpp"
#include "lessons/render/table.hpp"

class Tables {
public:
    void load_shaders() {
        transmittance_program = table_program("include/air_transmittance.frag");
        filled = false;
    }

    void prepare(const Air& air, const AirView& view) {
        air_block.fill(air);
        view_block.fill(view);
        if (!filled) fill(transmittance, transmittance_program);
        filled = true;
    }

    void bind(Program& program) const { bind_if_read(program, "transmittance_table", transmittance); }

private:
    void fill(auto& table, Program& program, int steps = 0) {
        program.use();
        bind(program);
        if (steps > 0) program.set("steps", steps);
        table.fill(program);
    }

    UniformBlock air_block{"Air"}, view_block{"AirView"};
    bool filled = false;
    Program transmittance_program;
    Table transmittance{{256, 64}};
};
