// Finds the surface that each pixel sees by marching, and lights it.
#include "colour.glsl"
#include "field.glsl"
#include "lights.glsl"
#include "rays.glsl"

in vec2 uv;
out vec4 pixel;

const float horizon = 40.0;  // a ray that gets this far has met nothing
const vec3 sky = vec3(0.45, 0.6, 0.85), sunlight = vec3(0.9, 0.75, 0.55), to_sun = vec3(-0.64, 0.6, 0.48);

// How far the ray goes. It can always step as far as the nearest surface without passing through anything.
float march(Ray ray) {
    float reach = 0.0;
    for (int i = 0; i < 128 && reach < horizon; ++i) {
        float clear = to_scene(along(ray, reach));
        if (clear < 0.0005 * reach) break;
        reach += clear;
    }
    return min(reach, horizon);
}

// The distance grows fastest straight out from the surface.
vec3 normal_at(vec3 point) {
    const vec2 nudge = vec2(0.002, 0.0);
    vec3 nearby = vec3(to_scene(point + nudge.xyy), to_scene(point + nudge.yxy), to_scene(point + nudge.yyx));
    return normalize(nearby - to_scene(point) + 1e-9);
}

// From 0 in shadow to 1: the narrowest angle by which a ray to the sun misses the sculpture.
float sunlit(vec3 point) {
    const float sun_radians = 0.12;
    float narrowest = sun_radians, reach = 0.03;
    for (int i = 0; i < 48 && reach < 6.0; ++i) {
        float clear = to_sculpture(point + reach * to_sun);
        narrowest = min(narrowest, clear / reach);
        reach += max(clear, 0.02);
    }
    return smoothstep(0.0, sun_radians, narrowest);
}

void main() {
    Ray ray = camera_ray(uv);
    float reach = march(ray);
    vec3 point = along(ray, reach), normal = normal_at(point);
    vec3 colour = to_sculpture(point) < point.y ? vec3(0.85, 0.25, 0.1) : vec3(0.6);
    vec3 light = hemisphere_light(0.5 * sky, vec3(0.15), normal) + sunlight * facing(normal, to_sun) * sunlit(point);
    pixel = vec4(srgb_from_linear(mix(colour * light, sky, smoothstep(0.0, horizon, reach))), 1.0);
}
