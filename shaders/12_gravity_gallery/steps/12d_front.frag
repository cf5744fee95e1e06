// The front of a slab.
#include "mount.glsl"

void main() {
    vec3 light = mounted_picture(0.0);
    pixel = vec4(light, 1.0) * cover(from_edge());
}
