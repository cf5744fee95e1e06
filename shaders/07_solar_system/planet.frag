#include "sunlight.glsl"

void main() {
    finish(soften(shade(surface_here(), texture(map, uv).rgb, vec3(1.0))));
}
