// Copies a panorama into a cube map. Four look-ups a texel let no small lamp slip between. Step 18h builds this.
#include "panorama.glsl"

in vec3 direction;
out vec4 texel;

void main() {
    vec3 across = 0.25 * dFdx(direction), up = 0.25 * dFdy(direction);
    vec3 sum = panorama_radiance(direction - across - up) + panorama_radiance(direction + across - up) +
               panorama_radiance(direction - across + up) + panorama_radiance(direction + across + up);
    texel = vec4(0.25 * sum / panorama_unit, 1.0);
}
