// Chooses how many pieces each edge of a patch is cut into.
#include "fan.glsl"
#include "patch_step.glsl"

layout(vertices = 4) out;

in vec2 corner[];
out vec2 patch_corner[];

// It depends on the edge's two ends alone, so the patches on either side agree.
float pieces(vec2 from, vec2 to) {
    vec2 a = fan_point(from), b = fan_point(to);
    return clamp(distance(a, b) / wanted_step(0.5 * (a + b)), 1.0, 64.0);
}

void main() {
    patch_corner[gl_InvocationID] = corner[gl_InvocationID];
    if (gl_InvocationID != 0) return;
    vec4 edges = vec4(pieces(corner[0], corner[2]), pieces(corner[0], corner[1]),
                      pieces(corner[1], corner[3]), pieces(corner[2], corner[3]));
    for (int i = 0; i < 4; ++i) gl_TessLevelOuter[i] = edges[i];
    gl_TessLevelInner[0] = max(edges[1], edges[3]);
    gl_TessLevelInner[1] = max(edges[0], edges[2]);
}
