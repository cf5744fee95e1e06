// Tries a few points above the surface, and counts those that are buried in something else.
#include "facet_sampling.glsl"
#include "g_buffer_in.glsl"

uniform float radius;  // in metres
uniform int probes;
out vec4 pixel;  // the share that is open, and the logarithm of the depth

// 1 if the camera sees a surface just in front of the point. One that is far in front is only passing by.
float buried(vec3 point) {
    vec4 clip = clip_from_world * vec4(point, 1.0);
    ivec2 size = textureSize(g_place, 0);
    vec2 uv = clamp(0.5 + 0.5 * clip.xy / max(clip.w, 1e-3), 0.0, 1.0);
    float seen = depth_at(min(ivec2(uv * vec2(size)), size - 1)), under = clip.w - seen;
    return seen > 0.0 && under > 0.0 ? clamp(2.0 - under / max(radius, 1e-6), 0.0, 1.0) : 0.0;
}

// Points in the half ball round +z, of radius 1. More are near its middle, and near its axis.
vec3 probe_point(int index, int count) {
    vec2 point = spread_point(index, count);
    float around = 2.0 * pi * point.x, reach = mix(0.15, 1.0, fract(0.7549 * float(index)));
    return reach * vec3(sqrt(point.y) * vec2(cos(around), sin(around)), sqrt(1.0 - point.y));
}

void main() {
    const float lift_pixels = 2.0;
    ivec2 here = ivec2(gl_FragCoord.xy), texel = 2 * here;
    float depth = max(depth_at(texel), 1e-3);
    vec3 normal = depth_at(texel) > 0.0 ? material_at(texel).normal : -ahead;
    vec3 start = position_at(texel) + lift_pixels * length(ray_from_pixel[1]) * depth * normal;
    mat3 axes = radius * axes_round(normal);
    int turn = here.x % 3 + 3 * (here.y % 3);
    float count = 0.0;
    for (int i = 0; i < probes; ++i) count += buried(start + axes * probe_point(9 * i + turn, 9 * probes));
    pixel = vec4(radius > 0.0 ? 1.0 - count / float(probes) : 1.0, log2(depth), 0.0, 1.0);
}
