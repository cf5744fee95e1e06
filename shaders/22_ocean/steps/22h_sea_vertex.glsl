// One vertex of the sea: where the waves put it, and the light that it has.
#include "air_haze.glsl"
#include "air_skylight.glsl"
#include "fan.glsl"
#include "wave_maps.glsl"

out vec3 position;  // from the eye, in metres
out vec3 water;     // x and z at rest, and between them the height of the wave
out vec3 sunlight, skylight, glow, through;

// `step_metres` is the distance to the next vertex.
void place_vertex(vec2 xz, float step_metres) {
    vec3 shift = wave_shift(xz, step_metres);
    vec3 boat = wave_shift(vec2(0.0), 0.5 * altitude);
    water = vec3(xz.x, shift.y, xz.y);
    position = still_water(xz) + shift - boat;
    gl_Position = clip_from_world * vec4(position, 1.0);

    sunlight = sunlight_reaching(still_water(xz));
    skylight = skylight_reaching(still_water(xz));
    Veil veil = air_between(still_water(xz));
    glow = veil.glow;
    through = veil.through;
}
