// Reading the G-buffer.
#include "material.glsl"
#include "view.glsl"

uniform sampler2D g_paint, g_shape, g_place;

Material material_at(ivec2 texel) {
    vec4 paint = texelFetch(g_paint, texel, 0), shape = texelFetch(g_shape, texel, 0);
    return Material(paint.rgb, shape.xyz, paint.a, shape.w);
}

// 0 where there is only sky.
float depth_at(ivec2 texel) {
    return texelFetch(g_place, texel, 0).x;
}

vec3 position_at(ivec2 texel) {
    return eye + depth_at(texel) * ray_through(vec2(texel) + 0.5);
}

vec3 to_eye_at(ivec2 texel) {
    return -normalize(ray_through(vec2(texel) + 0.5));
}
