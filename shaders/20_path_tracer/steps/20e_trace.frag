// One path for each pixel.
#include "steps/20e_path.glsl"
#include "storable.glsl"
#include "lens.glsl"
#include "steps/20d_random.glsl"

uniform sampler2D mean_so_far;
out vec4 pixel;

void main() {
    const float headroom = 1e9;  // one sample may be far brighter than a half float can hold
    vec2 place = (floor(gl_FragCoord.xy) + random_pair()) / vec2(textureSize(mean_so_far, 0));
    vec3 light = headroom * storable(light_along(through_lens(camera_ray(place), random_pair())) / headroom);
    vec3 mean = texelFetch(mean_so_far, ivec2(gl_FragCoord.xy), 0).rgb;
    pixel = vec4(sample_number == 0 ? light : mean + (light - mean) / float(sample_number + 1), 1.0);
}
