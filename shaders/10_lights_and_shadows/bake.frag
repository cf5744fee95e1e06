#include "reach.glsl"

void main() {
    pixel = reach(normalize(blended_normal));
}
