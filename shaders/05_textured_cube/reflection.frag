// A box as the floor mirrors it: dim, and fading into the glow as it goes down.
#include "colour.glsl"
#include "glow.glsl"
#include "picture.glsl"

uniform mat4 floor_from_world;
in vec3 world_position;
in vec3 world_normal;
in vec2 uv;
out vec4 pixel;

void main() {
    const float brightness = 0.36, fade_depth = 0.8;
    float depth = -(floor_from_world * vec4(world_position, 1.0)).y;
    float underside = max((floor_from_world * vec4(normalize(world_normal), 0.0)).y, 0.0);
    vec3 mirrored = brightness * (1.0 - underside) * picture_colour(uv);
    pixel = vec4(srgb_from_linear(mix(mirrored, glow(), smoothstep(0.0, fade_depth, depth))), 1.0);
}
