// One path for each pixel.
#include "steps/20c_path.glsl"
#include "storable.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(storable(light_along(camera_ray(uv))), 1.0);
}
