// A ball that holds the Earth's air.
uniform mat4 clip_from_model;
uniform vec3 squash;

layout(location = 0) in vec3 position;
out vec3 place;

void main() {
    place = 1.05 * position;
    gl_Position = clip_from_model * vec4(place * squash, 1.0);
}
