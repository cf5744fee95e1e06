// What is in the air, and how much light gets through it. Step 21b builds this.
#include "air_rays.glsl"

// The share of light that one kilometre of air would scatter by its gas, scatter by its dust, and take out in all.
struct AirSample {
    vec3 gas, dust, extinction;
};

AirSample air_at(vec3 place) {
    const float ozone_middle_km = 25.0, ozone_reach_km = 15.0;
    float height = max(length(place) - ground_km, 0.0);
    float gas = exp(-height / gas_scale_km), dust = exp(-height / dust_scale_km);
    float ozone = max(1.0 - abs(height - ozone_middle_km) / ozone_reach_km, 0.0);
    return AirSample(gas * gas_scattering, dust * dust_scattering,
                     gas * gas_scattering + dust * dust_extinction + ozone * ozone_absorption);
}

// The middle of step i along a span, and its length. Steps are shortest at the lowest point, where the air is thickest.
vec2 air_step(vec3 span, int i, int steps) {
    float before = sqrt(max(span.y - span.x, 0.0)), after = sqrt(max(span.z - span.y, 0.0));
    vec2 roots = (before + after) * vec2(i, i + 1) / float(steps) - before;
    vec2 ends = roots * abs(roots);
    return vec2(span.y + 0.5 * (ends.x + ends.y), ends.y - ends.x);
}

// exp(-depth) of the light survives.
vec3 optical_depth(vec3 from, vec3 ray, vec3 span, int steps) {
    vec3 depth = vec3(0.0);
    for (int i = 0; i < steps; ++i) {
        vec2 stride = air_step(span, i, steps);
        depth += air_at(from + stride.x * ray).extinction * stride.y;
    }
    return depth;
}

// The radiance of the Sun's disc above the air, where its irradiance is 1. `ray` is in the planet's frame.
float sun_in_space(vec3 ray) {
    float edge = 1.0 - smoothstep(0.9, 1.1, distance(ray, planet_to_sun) / sun_radians);
    return edge / (half_turn * sun_radians * sun_radians);
}
