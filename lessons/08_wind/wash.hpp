// Which overlay is on show, for wash.glsl.
#pragma once

#include "lessons/08_wind/weather.hpp"

struct Wash {
    enum class Kind { none, speed, scalar };

    void bind(Program& program, const Weather& weather) const {
        program.set("shows_speed", kind == Kind::speed);
        if (kind == Kind::scalar) scalar.bind(program, "scalar", weather.blend);
    }

    Kind kind = Kind::speed;
    FieldTexture scalar;
};
