// Places the Moon relative to the eye.
uniform mat4 clip_from_relative;
uniform mat3 world_from_moon;
uniform vec3 centre_from_eye;

layout(location = 0) in vec3 position;
layout(location = 2) in vec2 map_uv;
out vec3 relative, outwards;
out vec2 uv;

void main() {
    const float radius_metres = 1737400.0, deepest = 0.999999;
    outwards = world_from_moon * position;
    relative = centre_from_eye + radius_metres * outwards;
    uv = map_uv;
    gl_Position = clip_from_relative * vec4(relative, 1.0);
    gl_Position.z = min(gl_Position.z, deepest * gl_Position.w);
}
