// OpenGL's own lines are one jagged pixel wide, so an orbit is a ribbon that turns its face to the eye.
uniform mat4 clip_from_ecliptic;
uniform float half_width;  // at a distance of 1

layout(location = 0) in vec3 from_eye;
layout(location = 1) in vec3 along;
layout(location = 2) in vec3 side_laps_radii;
out float side, laps_behind, radii_away;

void main() {
    side = side_laps_radii.x;
    laps_behind = side_laps_radii.y;
    radii_away = side_laps_radii.z;
    vec3 sideways = normalize(cross(along, normalize(from_eye)) + 1e-9);
    float width = half_width * length(from_eye) * (1.0 + exp(-9.0 * laps_behind));  // stoutest just behind the body
    gl_Position = clip_from_ecliptic * vec4(from_eye + sideways * side * width, 1.0);
}
