// Draws only a model's depth, with holes where a mask has them. Step 16k builds this.
#include "surface.glsl"

void main() {
    cut_out(surface_here().alpha);
}
