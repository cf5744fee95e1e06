// A carved frame, painted on a flat sprite.
#include "mount.glsl"

uniform mat4 world_from_model;
uniform float frame_share;

float frame_width() {
    return max(frame_share * border(), 1e-5);
}

// The way out through the nearest edge, turned with the slab.
vec2 outwards() {
    vec2 inside = half_size - abs(local);
    vec2 way = sign(local) * mix(vec2(1.0, 0.0), vec2(0.0, 1.0), cover(inside.x - inside.y));
    return mat2(world_from_model) * way;
}

// Positive where the surface faces outwards.
float moulding_slope() {
    const float pi = 3.14159265, ridge = 0.9, beads = 0.7;
    float across = from_edge() / frame_width();
    float detail = smoothstep(4.0, 9.0, frame_width() / pixel_metres());
    return ridge * cos(pi * across) + beads * detail * sin(4.0 * pi * across);
}

// The share of the light that gets past the frame's inner lip.
float under_lip() {
    const float darkest = 0.45;
    float reach = frame_width() * (0.4 + 0.3 * outwards().y);
    return mix(darkest, 1.0, smoothstep(0.0, reach, from_edge() - frame_width()));
}
