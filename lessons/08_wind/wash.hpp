// Which overlay is on show, for wash.glsl.
#pragma once

#include "lessons/08_wind/weather.hpp"

struct Wash {
    enum class Kind { none, speed, scalar };

    void bind(Program& program, const Weather& weather) const {
        program.set("wash_kind", static_cast<int>(kind));
        // A sampler needs some texture even when nothing reads it.
        (kind == Kind::scalar ? scalar : weather.wind).bind(program, "scalar", weather.blend);
    }

    Kind kind = Kind::speed;
    FieldTexture scalar;
};
