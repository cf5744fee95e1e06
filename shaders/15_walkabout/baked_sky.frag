// Looks up the sky's colour in one direction.
uniform samplerCube sky;
uniform bool show_faces;

in vec3 direction;
out vec4 pixel;

// Red for the two faces across x, green for y and blue for z: the axis along which the direction goes furthest.
vec3 face_colour() {
    vec3 size = abs(direction);
    return step(max(size.x, max(size.y, size.z)), size);
}

void main() {
    vec3 light = texture(sky, direction).rgb;
    pixel = vec4(show_faces ? light * (0.4 + 0.6 * face_colour()) : light, 1.0);
}
