// Most of the picture is matt. Given a constant material, the compiler leaves out all the code for highlights.
#include "shade.glsl"

uniform sampler2D mask;

void main() {
    pixel = shade(lambert, normalize(blended_normal), texture(mask, uv));
}
