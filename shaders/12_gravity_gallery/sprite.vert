// Stretches the square to its size in metres, and puts it in the room.
uniform mat4 clip_from_world;
uniform mat4 world_from_model;
uniform vec2 extent;  // half the width and half the height

layout(location = 0) in vec2 corner;
out vec2 local;  // metres from the middle, along the sprite's own axes
out vec3 world_position;
out vec4 clip_position;

void main() {
    local = extent * corner;
    world_position = (world_from_model * vec4(local, 0.0, 1.0)).xyz;
    clip_position = clip_from_world * vec4(world_position, 1.0);
    gl_Position = clip_position;
}
