// Takes the cube from -1 to 1 back through one camera, and on through another.
uniform mat4 world_from_observed;
uniform mat4 clip_from_world;

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
out vec2 on_face;  // from -1 to 1 each way

void main() {
    on_face = normal.x != 0.0 ? corner.yz : normal.y != 0.0 ? corner.xz : corner.xy;
    gl_Position = clip_from_world * (world_from_observed * vec4(corner, 1.0));
}
