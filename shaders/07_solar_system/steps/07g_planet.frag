// A planet with nothing special about it.
#include "steps/07g_sunlight.glsl"

void main() {
    finish(shade(texture(map, uv).rgb, vec3(1.0)));
}
