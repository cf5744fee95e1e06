#include "shade.glsl"

uniform int material;
uniform sampler2D mask;

void main() {
    pixel = shade(material, normalize(blended_normal), texture(mask, uv));
}
