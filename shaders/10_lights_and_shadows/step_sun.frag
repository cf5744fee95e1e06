#include "colour.glsl"
#include "fragment.glsl"
#include "lights.glsl"

uniform sampler2DShadow map;
uniform mat4 sun_clip_from_world;
uniform vec3 to_sun, colour;
uniform float bias_metres;

float lit_by_sun() {
    vec4 clip = sun_clip_from_world * vec4(position + bias_metres * to_sun, 1.0);
    vec3 place = 0.5 + 0.5 * clip.xyz / clip.w;
    float lit = texture(map, place);
    return place == clamp(place, 0.0, 1.0) ? lit : 1.0;  // the map knows nothing of what is outside it
}

void main() {
    vec3 normal = normalize(blended_normal);
    vec3 sky = hemisphere_light(vec3(0.12, 0.17, 0.26), vec3(0.1, 0.07, 0.04), normal);
    vec3 sun = falling_on(normal, Light(to_sun, vec3(1.4, 1.15, 0.8)));
    pixel = vec4(srgb_from_linear(colour * (sky + lit_by_sun() * sun)), 1.0);
}
