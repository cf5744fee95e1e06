#include "reach.glsl"
#include "shade.glsl"

uniform int material;

void main() {
    vec3 normal = normalize(blended_normal);
    pixel = shade(material, normal, reach(normal));
}
