// Adding up the light that the air scatters along a ray. Step 21c builds this.
#include "air_phase.glsl"

// The radiance that a kilometre of air adds to a ray. The shader that includes this file defines it.
vec3 air_source(AirSample air, vec3 place, vec3 ray, vec3 sun);

// What is seen is `glow + through * behind`. `scattered` is the share that was lost by scattering, not absorption.
struct AirPath {
    vec3 glow, through, scattered;
};

AirPath march_air(vec3 from, vec3 ray, vec3 span, vec3 sun, int steps) {
    AirPath path = AirPath(vec3(0.0), vec3(1.0), vec3(0.0));
    for (int i = 0; i < steps; ++i) {
        vec2 stride = air_step(span, i, steps);
        vec3 place = from + stride.x * ray;
        AirSample air = air_at(place);
        vec3 depth = air.extinction * stride.y;
        vec3 km_seen = path.through * stride.y * (1.0 - exp(-depth - 1e-3)) / (depth + 1e-3);
        path.glow += km_seen * air_source(air, place, ray, sun);
        path.scattered += km_seen * (air.gas + air.dust);
        path.through *= exp(-depth);
    }
    return path;
}
