#include "surface.glsl"

void main() {
    Surface surface = surface_here();
    // Towards the edge we see only the cooler, redder gas on top.
    float facing = max(dot(surface.normal, surface.to_eye), 0.0);
    float heat = (0.3 + 1.7 * texture(map, uv).g) * (0.4 + 1.1 * facing);
    finish(1.0 - exp(-vec3(6.0, 1.7, 0.45) * heat * vec3(1.0, 1.0, heat)));
}
