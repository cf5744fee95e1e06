#include "view.glsl"

uniform float outline_rows;  // the frame's height while the outline is drawn, else 0

layout(location = 0) in vec3 world_position;
flat out Scene scene;
flat out float is_outline;
out vec4 position;  // w is the distance from the eye
out vec3 haze;
out vec2 edge_row;  // x over y is the row of the frame in which the ridge lies

void main() {
    scene = given;
    position = vec4(world_position, distance(world_position, given.eye));
    haze = haze_towards(given, world_position - given.eye);
    gl_Position = clip_from_offset * vec4(world_position - given.eye, 1.0);

    is_outline = outline_rows > 0.0 ? 1.0 : 0.0;
    edge_row = vec2(0.5 * outline_rows * (gl_Position.y + gl_Position.w), gl_Position.w);
    gl_Position.y += is_outline * gl_Position.w / max(outline_rows, 1.0);  // up by half a pixel
}
