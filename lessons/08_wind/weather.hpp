// The wind that is on show, and the scale that its speeds are measured against.
#pragma once

#include "lessons/08_wind/field_texture.hpp"
#include "lessons/08_wind/scale.hpp"

struct Weather {
    explicit Weather(const formats::Wind& field) : grid(field.east.grid) {
        const formats::Field speed = field.speed();
        speeds = Scale::around(0.0f, speed.percentile(0.9995));
        usual_speed = std::max(speed.percentile(0.5) / speeds.most, 0.1f);
        wind = FieldTexture({&field.east, &field.north}, 0.0f, speeds.most);
    }

    void bind(Program& program) const { wind.bind(program, "wind", blend); }

    formats::Grid grid;
    Scale speeds;       ///< in metres per second
    float usual_speed;  ///< as a share of the top of that scale
    FieldTexture wind;
    float blend = 0.0f;
};
