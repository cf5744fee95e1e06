// Lays the traced picture over the right of the rasterised one, and the sky behind the left.
#include "panorama.glsl"
#include "rays.glsl"
#include "storable.glsl"

uniform sampler2D traced;
uniform float wipe;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 light = uv.x < wipe ? panorama_radiance(camera_ray(uv).direction) : textureLod(traced, uv, 0.0).rgb;
    pixel = vec4(storable(light), 1.0);
}
