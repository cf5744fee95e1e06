// Adds up the light on a surface that faces each way, from every pixel of a small panorama. Step 18b builds this.
#include "lights.glsl"
#include "panorama.glsl"

in vec3 direction;
out vec4 texel;

void main() {
    vec3 normal = normalize(direction);
    ivec2 size = textureSize(panorama, 0);
    vec2 pixel_radians = vec2(2.0 * pi, pi) / vec2(size);
    vec3 irradiance = vec3(0.0);
    for (int y = 0; y < size.y; ++y) {
        float down = (float(y) + 0.5) * pixel_radians.y;
        float solid_angle = pixel_radians.x * pixel_radians.y * sin(down);
        for (int x = 0; x < size.x; ++x) {
            float around = (float(x) + 0.5) * pixel_radians.x - pi;
            vec3 to_light = vec3(sin(down) * cos(around), cos(down), sin(down) * sin(around));
            irradiance += texelFetch(panorama, ivec2(x, y), 0).rgb * facing(normal, to_light) * solid_angle;
        }
    }
    texel = vec4(irradiance / pi, 1.0);
}
