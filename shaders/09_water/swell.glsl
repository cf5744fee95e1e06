// The large waves, which both lift the sea's vertices and tilt its light.
#include "scene.glsl"
#include "waves.glsl"

uniform vec2 large_waves;  // the height and the length of the longest, in metres

// The slope, then the height. `blur_metres` is how far apart the samples are: waves that they would miss fade out.
vec3 swell_at(vec2 xz, float blur_metres) {
    float too_fine = smoothstep(0.05, 0.3, blur_metres / large_waves.y);
    return (1.0 - too_fine) * sine_waves(xz, seconds, 4, large_waves.x, large_waves.y);
}

// The length of the strip of sea that a small angle covers. It grows quickly towards the horizon.
float footprint(vec3 place, float radians) {
    float metres = distance(place, eye);
    return radians * metres * metres / (eye.y - level);
}
