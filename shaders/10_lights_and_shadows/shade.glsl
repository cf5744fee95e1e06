// Adds up the still life's lights.
#include "colour.glsl"
#include "materials.glsl"
#include "still_life.glsl"

uniform vec3 eye;
uniform sampler2D grain;
uniform float gloss, shininess, receives;

flat in vec3 plain, grained;
flat in Light from_sun;
flat in Lamp candle;
in vec2 grain_uv;
in vec3 from_all_round;

// Like film, this leaves dim light alone and brings bright light gently up to white.
vec3 rolled_off(vec3 light) {
    vec3 over = max(light - 0.6, 0.0);
    return light - over + 0.4 * over / (over + 0.4);
}

vec4 shade(int material, vec3 normal, vec4 reached) {
    vec3 surface = mix(plain, grained, texture(grain, grain_uv).r);
    vec3 to_eye = normalize(eye - position);
    vec3 lit = mix(vec3(1.0), reached.xyz, receives);
    Light from_spot = spot_light(spot, position), from_flame = point_light(candle, position);

    vec3 arriving[4] = vec3[](lit.x * falling_on(normal, from_sun), lit.y * falling_on(normal, from_spot),
                              lit.z * falling_on(normal, from_flame), reached.w * reached.w * panel.colour);
    vec3 towards[4] = vec3[](from_sun.towards, from_spot.towards, from_flame.towards,
                             towards_reflection(panel, position, reflect(-to_eye, normal)));
    vec3 light = surface * from_all_round;
    for (int i = 0; i < 4; ++i) {
        light += arriving[i] * (surface + gloss * highlight(material, shininess, normal, towards[i], to_eye));
    }

    light = rolled_off(material == unlit ? surface : light);
    if (material == normal_colours) light = linear_from_srgb(0.5 + 0.5 * normal);
    return vec4(sqrt(light), 1.0);  // the lens squares it again
}
