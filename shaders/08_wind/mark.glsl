// What a particle leaves on the screen in one step.
#include "stamp.glsl"

// 1 for the few particles that draw long smooth lines, and 0 for the many that make dust.
#ifndef STREAKS
#define STREAKS 1
#endif

uniform float now_seconds;
uniform float trail_seconds;

// Dust marks the one pixel at `middle`, and a streak the four nearest to it.
struct Mark {
    vec2 middle;  // off the screen if there is nothing to draw
    vec2 reach;   // from the middle of the step to its end
    float strength;
};

// A pixel is the more faintly drawn the further its centre is from the path, which smooths the edges of the line.
float streak_stamp(Mark mark, vec2 pixel_centre) {
    vec2 offset = pixel_centre - mark.middle;
    float along = clamp(dot(offset, mark.reach) / max(dot(mark.reach, mark.reach), 1e-9), -1.0, 1.0);
    float coverage = max(1.0 - distance(offset, along * mark.reach), 0.0);
    return stamp_with(mark.strength * coverage, now_seconds, trail_seconds);
}

float dust_stamp() {
    return now_seconds / stamp_period_seconds;
}
