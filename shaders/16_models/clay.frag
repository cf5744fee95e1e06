// Any model, as if it were made of dark clay.
#include "studio.glsl"
#include "surface.glsl"

out vec4 pixel;

void main() {
    Paint clay = paint_from(vec3(0.06), vec2(0.0, 0.7));
    pixel = vec4(tone_map(studio_light(clay, vertex_normal(), unit(surface_to_eye), 1.0, 1.0)), 1.0);
}
