uniform vec3 colour;

in vec2 uv;
out vec4 pixel;

void main() {
    float shade = 0.8 + 0.2 * mod(floor(uv.x) + floor(uv.y), 2.0);
    vec2 pixels = abs(uv - round(uv)) / fwidth(uv);  // to the nearest joint
    pixel = vec4(colour * shade * mix(0.4, 1.0, smoothstep(0.3, 1.3, min(pixels.x, pixels.y))), 1.0);
}
