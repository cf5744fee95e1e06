// What the table's top mirrors at each pixel, and in alpha the share of light that it mirrors.
#include "environment.glsl"
#include "facet_sampling.glsl"
#include "shadow.glsl"

uniform sampler2D mirrored;  // the exhibit, from under the table
uniform vec2 picture_size;
uniform vec3 eye;
uniform float exposure;
uniform int taps;

in vec3 direction;
out vec4 texel;

// One texel out of an upright oval, which is the shape of a lobe seen at a slant. `blur` scales the oval.
vec4 mirrored_tap(int index, float blur) {
    vec2 radii = blur * vec2(0.007 * picture_size.y / picture_size.x, 0.016);
    vec2 uv = vec2(picture_size.x - gl_FragCoord.x, gl_FragCoord.y) / picture_size;
    vec2 point = spread_point(index, taps);
    return texture(mirrored, uv + radii * point.y * vec2(cos(2.0 * pi * point.x), sin(2.0 * pi * point.x)));
}

// A reflection is sharp where its object touches the table, which is where alpha is near 1.
vec4 mirrored_exhibit() {
    float lowest = 0.0;
    for (int i = 0; i < taps; ++i) lowest = max(lowest, mirrored_tap(i, 1.0).a);
    float blur = clamp(5.0 * (1.0 - lowest), 0.2, 1.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < taps; ++i) sum += mirrored_tap(i, blur);
    return sum / float(taps);
}

void main() {
    const float roughness = 0.17, brightest = 1000.0;
    const vec3 up = vec3(0.0, 1.0, 0.0);
    vec3 to_eye = -normalize(direction);
    vec3 position = eye - to_eye * eye.y / eye_cosine(up, to_eye);
    Reflector coat = make_reflector(vec3(0.0), 0.0, roughness, up, to_eye);
    vec3 from_panorama = exposure * (lit_by_sky(coat) + unshadowed(position, up) * lit_by_key(coat));
    vec4 objects = mirrored_exhibit();
    vec3 share = glossy_albedo(coat);
    texel = vec4(min((1.0 - objects.a) * from_panorama, brightest) + share * objects.rgb, share.g);
}
