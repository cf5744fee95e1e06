// A dash with a bright head and a fading tail, which is the warmer the stronger the wind.
uniform float cycle, strength;
in vec3 path;  // the share of the way along it, its own phase, and the metres a second
in float facing;
out vec4 pixel;

void main() {
    const vec3 breeze = vec3(0.03, 0.09, 0.16), gale = vec3(0.3, 0.2, 0.06);
    float dash = fract(path.x - path.y - cycle), ends = 4.0 * path.x * (1.0 - path.x);
    vec3 colour = mix(breeze, gale, smoothstep(6.0, 16.0, path.z));
    pixel = vec4(strength * dash * dash * ends * smoothstep(0.0, 0.4, facing) * colour, 0.0);
}
