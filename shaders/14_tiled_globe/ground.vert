#include "air.glsl"

uniform mat4 clip_from_relative;
uniform vec3 centre_from_eye;  // subtracted in doubles, so it is exact where it is small

layout(location = 0) in vec3 offset_metres;
layout(location = 1) in vec2 tile_uv;
out vec2 uv;
out vec3 local_sun;  // east, north and up
out vec3 sun_light, sky_light, glow;
out float glint;

void main() {
    vec3 relative = centre_from_eye + offset_metres;
    gl_Position = clip_from_relative * vec4(relative, 1.0);
    uv = (256.0 * tile_uv + 3.5) / 263.0;  // skips the picture's border

    // Light needs no such care: half a metre makes no difference to the air.
    vec3 relative_km = 0.001 * stretch * relative;
    vec3 ray = normalize(relative_km), up = normalize(eye_km + relative_km);
    vec3 east = normalize(vec3(-up.y, up.x + 1e-9, 0.0));
    local_sun = to_sun * mat3(east, cross(up, east), up);

    Haze haze = haze_along(ray, length(relative_km), 5);
    float height_km = max(length(eye_km + relative_km) - ground_km, 0.0);
    sun_light = haze.through * sun_power * sunlight(height_km, local_sun.z) * smoothstep(-0.03, 0.06, local_sun.z);
    sky_light = haze.through * mix(vec3(0.012, 0.02, 0.04), vec3(0.36, 0.47, 0.68), smoothstep(-0.14, 0.3, local_sun.z));
    // Looking down, the true veil of blue would hide the land, so only the horizon gets all of it.
    glow = haze.glow * mix(1.0, 0.22, smoothstep(0.0, 0.4, -dot(ray, up)));
    glint = 0.08 * pow(max(dot(up, normalize(to_sun - ray)), 0.0), 120.0);
}
