// Reading a panorama: a picture of the radiance from every direction. Step 18a builds this.
#include "globe.glsl"

uniform sampler2D panorama;
uniform float panorama_unit;  // the radiance that a texel of 1 stands for

// It is a map of the world, seen from inside: u is atan(z, x) / 2 pi + 0.5.
vec3 panorama_radiance(vec3 direction) {
    return panorama_unit * textureLod(panorama, map_uv(direction.zyx), 0.0).rgb;
}
