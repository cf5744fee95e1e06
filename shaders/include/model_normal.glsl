// The normal of a model's surface, whether or not its vertices have any. Step 16d builds this.
#include "unit.glsl"

in vec3 surface_position, surface_to_eye, surface_normal;

float side_seen() {
    return gl_FrontFacing ? 1.0 : -1.0;
}

// On the side that is seen.
vec3 vertex_normal() {
#if defined(FLAT)
    return unit(cross(unit(dFdx(surface_to_eye)), unit(dFdy(surface_to_eye))));
#elif defined(NO_NORMALS)
    return unit(surface_to_eye);
#else
    return side_seen() * unit(surface_normal);
#endif
}
