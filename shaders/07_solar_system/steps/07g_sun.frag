// The Sun's own surface. Towards the edge we see only the cooler, redder gas on top.
#include "steps/07g_surface.glsl"

void main() {
    float heat = (0.3 + 1.7 * texture(map, uv).g) * (0.4 + 1.1 * max(facing(eye), 0.0));
    finish(heat * vec3(5.0, 1.1, 0.36 * heat));
}
