// The flat band that the rings are painted on, in Saturn's model.
uniform mat4 clip_from_model;
uniform vec3 squash;

layout(location = 0) in vec3 position;
out vec3 place;

void main() {
    place = position * squash;
    gl_Position = clip_from_model * vec4(place, 1.0);
}
