// The pool shows the picture that was drawn from under it, upside down and a little rippled.
uniform sampler2D from_below;
uniform vec2 frame_pixels;
uniform float seconds;
in vec3 world_position;
out vec4 pixel;

void main() {
    const vec3 mirrored = vec3(0.6, 0.68, 0.7);
    vec2 ripple = 0.002 * sin(world_position.xz * mat2(5.0, 11.0, -7.0, 8.0) + 2.0 * seconds);
    vec2 place = gl_FragCoord.xy / frame_pixels + ripple;
    pixel = vec4(mirrored * texture(from_below, vec2(place.x, 1.0 - place.y)).rgb, 1.0);
}
