// A planet with nothing special about it.
#include "sunlight.glsl"

void main() {
    finish(shade(texture(map, uv).rgb, vec3(1.0)));
}
