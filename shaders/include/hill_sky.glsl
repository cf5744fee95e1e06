// What lies beyond the courtyard: clouds, and ranges of hills. Step 15f builds this.
#include "noise.glsl"
#include "sky.glsl"

// The clouds lie on a ceiling, 1 above the eye, that droops towards the horizon.
vec3 with_clouds(vec3 light, vec3 direction) {
    const float droop = 0.15, clear_share = 0.03;
    vec2 place = direction.xz / (max(direction.y, 0.0) + droop);
    float density = octaves_of_noise(place * vec2(0.9, 1.6) + vec2(3.0, 7.0), 64, 5, 0.55).z - clear_share;
    vec3 thin = sun_colour * (0.42 + 0.06 / (1.1 - dot(direction, to_sun)));
    vec3 thick = 0.16 * sun_colour + 0.35 * horizon_colour;
    vec3 cloud = mix(thin, thick, smoothstep(0.15, 0.6, density));
    return mix(light, cloud, smoothstep(0.0, 0.35, density) * smoothstep(0.0, 0.15, direction.y));
}

// Three ranges, from the furthest to the nearest. Each is lower than the last, and less hazy.
vec3 with_hills(vec3 light, vec3 direction) {
    const vec3 scrub = vec3(0.03, 0.04, 0.03);
    vec3 haze = 0.7 * clear_sky(direction * vec3(1.0, 0.0, 1.0));
    for (float range = 0.0; range < 3.0; ++range) {
        float ridge = 0.05 - 0.035 * range + 0.07 * octaves_of_noise(4.0 * direction.xz + 9.0 * range, 64, 3, 0.45).z;
        vec3 hill = mix(scrub * sun_colour, haze, 0.7 * exp(-0.7 * range));
        light = mix(hill, light, smoothstep(ridge - 0.003, ridge, direction.y));
    }
    return light;
}

vec3 hill_sky(vec3 direction) {
    return with_hills(with_clouds(clear_sky(direction) + sun_disc(direction), direction), direction);
}
