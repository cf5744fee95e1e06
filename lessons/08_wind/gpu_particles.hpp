// Particles that are moved by move.vert.
#pragma once

#include "common/error.hpp"
#include "lessons/08_wind/earth.hpp"
#include "lessons/08_wind/field_texture.hpp"
#include "lessons/08_wind/flat_map.hpp"
#include "lessons/08_wind/swarm.hpp"

/// Makes transform feedback record one of the vertex shader's outputs.
inline Program capturing(Program program, const char* output) {
    glTransformFeedbackVaryings(program.name(), 1, &output, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (!linked) throw Error(std::string("the vertex shader has no output called ") + output);
    return program;
}

class GpuParticles {
public:
    explicit GpuParticles(int count) : swarm(count) {
        const formats::Wind field = shipped_file().wind("10 m", 0);
        wind = FieldTexture({&field.east, &field.north}, 0.0f, top_speed);
    }

    void load_shaders() { program = capturing(Program("08_wind/move.vert", "08_wind/flat.frag"), "moved"); }

    void move_and_draw(const Frame& frame, float depth) {
        program.use();
        wind.bind(program, "wind");
        program.set("top_speed", top_speed);
        program.set("step_radians", top_speed * frame.step * time_lapse / earth_radius_metres);
        program.set("ageing", frame.step / lifetime_seconds);
        program.set("step_number", steps_taken++);
        program.set("map_scale", map_scale(frame));
        program.set("depth", depth);
        swarm.step();
    }

private:
    static constexpr float top_speed = 25.0f;  // metres per second

    Swarm swarm;
    FieldTexture wind;
    Program program;
    int steps_taken = 0;
};
