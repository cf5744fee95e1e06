// Moves one grain of dust and stamps it.
#include "grain.glsl"
#include "images.glsl"
#include "stamp.glsl"

void main() {
    int index = int(gl_GlobalInvocationID.x);
    vec3 from;
    imageStore(particles, index, drift(index, imageLoad(particles, index), from));
    uint stamp = floatBitsToUint(stamp_now());
    if (index < count && from.z >= 0.0) imageStore(stamps, ivec2(from.xy), uvec4(stamp));
}
