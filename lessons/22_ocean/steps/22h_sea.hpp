// The waves, and all that a program needs to draw them.
#pragma once

#include "lessons/22_ocean/fan.hpp"
#include "lessons/planet/wave_maps.hpp"

class Sea {
public:
    WaveField waves;
    WaveMaps maps{waves.side};

    void load_shaders() {
        waves.load_shaders();
        maps.load_shaders();
    }

    void prepare(const SeaWind& wind, double seconds) { maps.update(waves.at(wind, seconds)); }

    void bind(Program& program, const Lookout& lookout, const Frame& frame) const {
        open_fan(program, lookout, frame);
        maps.bind(program, lookout.place);
        maps.bind_shifts(program);
        maps.bind_slopes(program);
    }
};
