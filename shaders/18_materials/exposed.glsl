// From radiance to what the film stores.
#include "storable.glsl"

uniform float exposure;

vec3 exposed(vec3 radiance) {
    return storable(exposure * radiance);
}
