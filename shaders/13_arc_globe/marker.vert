// Lays one copy of the square on the ground, at a size given in points.
#include "camera.glsl"
#include "shape.glsl"

uniform float least_points;  // the square reaches at least this far from the centre

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 centre;
layout(location = 2) in vec2 radius_and_hole;
layout(location = 3) in vec4 marker_colour;
out vec2 place;  // from the centre, in points
flat out vec2 radii;
flat out vec4 colour;
flat out vec4 segment;  // these three are for pick.frag
out float clearance;
flat out int instance;

void main() {
    mat2 ground = pixels_from_ground(centre);
    place = corner * max(radius_and_hole.x + 1.0, least_points);
    gl_Position = clip_of(pixel_of(centre) + ground * place * pixel_ratio / length(ground[0]));
    if (facing(centre) < 0.0) gl_Position = out_of_sight;
    radii = radius_and_hole;
    colour = vec4(marker_colour.rgb, 1.0) * marker_colour.a * smoothstep(0.0, 0.2, facing(centre));
    segment = vec4(0.0);
    clearance = facing(centre);
    instance = gl_InstanceID;
}
