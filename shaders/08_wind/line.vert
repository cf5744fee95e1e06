// One corner of the rectangle round one segment of a line. It has no attributes, only its number.
#include "view.glsl"

uniform sampler2D points;
uniform vec2 frame_size;
uniform float half_width;  // in pixels
out float across;          // -1 on one side of the line, and 1 on the other
out float brightness;

// Two triangles. x picks an end of the segment, and y a side.
const vec2 corners[6] = vec2[](vec2(0, -1), vec2(1, -1), vec2(0, 1), vec2(0, 1), vec2(1, -1), vec2(1, 1));

vec4 pull(int index) {
    return texelFetch(points, ivec2(index % 1024, index / 1024), 0);
}

void main() {
    vec4 start = pull(gl_VertexID / 6), end = pull(gl_VertexID / 6 + 1);
    vec3 from = pixel_of(start.xyz), to = pixel_of(end.xyz);
    float pixels = distance(from.xy, to.xy);
    float most_stretch = PROJECTION == waterman ? 1.5 : 15.0;  // the butterfly hardly stretches, and has narrow tears
    bool torn = pixels > most_stretch * pixels_per_radius * distance(start.xyz, end.xyz);
    bool hidden = start.w == 0.0 || min(from.z, to.z) < 0.0 || torn;

    vec2 corner = corners[gl_VertexID % 6];
    vec2 along = (to.xy - from.xy) / max(pixels, 1e-6);
    vec2 pixel = mix(from.xy - 0.3 * along, to.xy + 0.3 * along, corner.x);
    pixel += corner.y * half_width * vec2(-along.y, along.x);
    gl_Position = vec4(hidden ? vec2(2.0) : 2.0 * pixel / frame_size - 1.0, 0.0, 1.0);
    across = corner.y;
    brightness = start.w * mix(0.25, 1.0, smoothstep(0.0, 0.75, from.z));
}
