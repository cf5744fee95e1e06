// Finds where on the tilted dot this pixel lies, and cuts out the disc.
flat in vec2 centre_pixel;
flat in mat2 untilt;
flat in float radius_pixels;
flat in vec4 colour;
out vec4 light;

void main() {
    vec2 offset = untilt * (gl_FragCoord.xy - centre_pixel);
    light = colour * clamp(radius_pixels + 0.5 - length(offset), 0.0, 1.0);
}
