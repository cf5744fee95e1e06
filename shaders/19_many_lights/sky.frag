// The background.
#include "hash.glsl"
#include "night_air.glsl"
#include "panorama.glsl"
#include "storable.glsl"

in vec3 direction;
out vec4 pixel;

// Space is cut into cubes, and one in fifty has a star in its middle.
float stars(vec3 way) {
    ivec3 cube = ivec3(floor(120.0 * way));
    float luck = random_from(cube.x + 256 * cube.y, cube.z);
    vec3 off = fract(120.0 * way) - 0.5;
    return 40.0 * max(luck - 0.98, 0.0) * exp(-40.0 * dot(off, off));
}

vec3 night_sky(vec3 way) {
    const vec3 moon = vec3(4.0, 4.4, 5.0), hills = vec3(0.012, 0.016, 0.045);
    float disc = 1.0 - smoothstep(0.93, 1.0, distance(way, key_disc.xyz) / key_disc.w);
    float ridge = 0.02 + 0.02 * sin(9.0 * way.z) + 0.008 * sin(23.0 * way.x + 17.0 * way.z);
    return mix(hills, night_air(way) + stars(way) + disc * moon, smoothstep(-0.002, 0.002, way.y - ridge));
}

void main() {
#ifdef PANORAMA
    pixel = vec4(storable(panorama_radiance(direction)), 1.0);
#else
    pixel = vec4(night_sky(normalize(direction)), 1.0);
#endif
}
