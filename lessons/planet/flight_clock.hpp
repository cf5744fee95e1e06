// The time of a camera's flight. No OpenGL here.
#pragma once

#include "common/runner/frame.hpp"

/// A pause holds a flight that is under way. One that is asked for during a pause flies through the still scene.
class FlightClock {
public:
    /// The seconds that the flight gains in this frame.
    double step(const Frame& frame) {
        if (frame.step > 0.0f) began_in_pause = false;
        return began_in_pause ? frame.real_step : frame.step;
    }
    void take_off() { began_in_pause = true; }  // until a frame shows otherwise
    bool ignores_pause() const { return began_in_pause; }

private:
    bool began_in_pause = false;
};
