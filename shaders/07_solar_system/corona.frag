// The Sun's glow.
uniform float reach;  // from the middle of the square to its side, in radii of the Sun

in vec2 place;
out vec4 pixel;

// A bright collar, an orange glow, and a wide, faint, blue one.
vec3 corona(float radii) {
    return vec3(0.8, 0.5, 0.16) * exp(8.0 - 8.0 * radii) + vec3(0.5, 0.19, 0.03) / (radii * radii * radii) +
           vec3(0.0016, 0.0018, 0.0038) * reach / radii;
}

// From 0 to 1, and very different in pixels that are neighbours.
float grain() {
    return fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
}

void main() {
    float fade = max(1.0 - dot(place, place), 0.0);
    vec3 light = corona(max(reach * length(place), 1.0)) * fade + 0.0006 * grain();
    pixel = vec4(light * fade, 0.0);
}
