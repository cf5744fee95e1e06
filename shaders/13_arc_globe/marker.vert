#define PASSED out
#include "camera.glsl"
#include "shape.glsl"

uniform bool picking;  // then the square must reach further than the marker does

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 centre;
layout(location = 2) in vec2 radius_and_hole;
layout(location = 3) in vec4 marker_colour;

void main() {
    place = corner * max(radius_and_hole.x + 1.0, picking ? reach_points : 0.0);
    segment = vec4(0.0);
    gl_Position = clip_of(pixel_of(centre + ground_axes(centre) * place * frame_size.z / pixels_per_unit(centre)));
    clearance = vec2(facing(centre));
    colour = vec4(marker_colour.rgb, marker_colour.a * smoothstep(0.0, 0.2, facing(centre)));
    size = vec3(radius_and_hole, frame_size.z);
    instance = gl_InstanceID;
}
