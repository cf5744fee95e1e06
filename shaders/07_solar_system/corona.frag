// The Sun's glow, on a disc that faces the eye.
uniform float reach;  // the disc's radius, in radii of the Sun

in vec3 place;
out vec4 colour;

void main() {
    float radius = max(reach * length(place), 1.0), near = 1.0 / radius;
    vec3 light = vec3(0.8, 0.5, 0.16) * exp(8.0 - 8.0 * radius);
    light += vec3(0.5, 0.19, 0.03) * near * near * near;
    light += vec3(0.0016, 0.0018, 0.0038) * reach * near;

    // A little grain breaks up the rings that 256 levels of brightness would leave in so gentle a slope.
    float grain = 0.0006 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    float fade = max(1.0 - dot(place, place), 0.0);
    colour = vec4((light * fade + grain) * fade, 0.0);  // with no alpha it hides nothing, and only adds light
}
