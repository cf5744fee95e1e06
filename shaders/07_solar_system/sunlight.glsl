// The Sun as a point light, on a planet or the Moon.
#include "surface.glsl"

uniform vec3 sun;    // its true place, whatever the scale of the picture
uniform vec3 air;    // the colour of the haze at the edge
uniform float fill;  // a faint lamp at the eye, so that a small planet's night side does not vanish

// Sunlight is 900 times weaker at Neptune than here. Like a photographer, we make up for that at each planet.
uniform float exposure;

// `daylight` is the share of the Sun that nothing hides.
vec3 shade(Surface surface, vec3 albedo, vec3 daylight) {
    float sun_height = dot(surface.normal, normalize(sun - surface.place));
    float facing = max(dot(surface.normal, surface.to_eye), 0.0);
    vec3 ground = albedo * exposure * max(sun_height, 0.0);

    float slant = 1.0 - facing;  // near the edge we look through more air
    vec3 haze = air * (0.03 + 0.8 * slant * slant * slant) * smoothstep(-0.15, 0.5, sun_height);
    return (ground + haze) * daylight + albedo * fill * vec3(0.7, 0.85, 1.2) * (0.3 + facing);
}

// Rolls the brightest light off towards white, where a plain clamp would flatten it.
vec3 soften(vec3 light) {
    vec3 over = max(light - 0.6, 0.0);
    return light - over * over / (over + 0.4);
}
