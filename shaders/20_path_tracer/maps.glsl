// Reads any material's pictures out of the one texture that maps.hpp makes.
#include "colour.glsl"
#include "float_table.glsl"
#include "unit.glsl"

uniform sampler2D maps, texels;
const int colour_map = 0, glow_map = 1, finish_map = 2, relief_map = 3;

// Brings a texel's column and row into the picture. `wraps` is 1 or 0: clamp u and v, then mirror u and v.
ivec2 wrapped(vec2 texel, vec2 size, vec4 wraps) {
    vec2 middle = texel + 0.5, mirrored = size - abs(mod(middle, 2.0 * size) - size);
    vec2 inside = mix(mix(mod(middle, size), middle, wraps.xy), mirrored, wraps.zw);
    return ivec2(clamp(inside, vec2(0.0), size - 0.5));
}

vec4 texel_at(vec3 picture, int x, int y, bool srgb) {
    vec4 texel = table_entry(texels, 4096 * int(picture.z) + y * int(picture.x) + x);
    return srgb ? vec4(linear_from_srgb(texel.rgb), texel.a) : texel;
}

// White, if the material has no such map.
vec4 map_at(int material, int kind, vec4 uvs) {
    int entry = 4 * (4 * material + kind);
    vec4 picture = table_entry(maps, entry);
    if (picture.x == 0.0) return vec4(1.0);
    vec4 u_row = table_entry(maps, entry + 1), v_row = table_entry(maps, entry + 2);
    vec4 wraps = table_entry(maps, entry + 3);
    vec3 uv = vec3(picture.w == 0.0 ? uvs.xy : uvs.zw, 1.0);
    vec2 place = vec2(dot(u_row.xyz, uv), dot(v_row.xyz, uv)) * picture.xy - 0.5;
    vec2 share = u_row.w > 0.0 ? step(0.5, fract(place)) : fract(place);
    ivec2 a = wrapped(floor(place), picture.xy, wraps), b = wrapped(floor(place) + 1.0, picture.xy, wraps);
    bool srgb = kind <= glow_map;
    return mix(mix(texel_at(picture.xyz, a.x, a.y, srgb), texel_at(picture.xyz, b.x, a.y, srgb), share.x),
               mix(texel_at(picture.xyz, a.x, b.y, srgb), texel_at(picture.xyz, b.x, b.y, srgb), share.x), share.y);
}

// The normal, as the material's normal map leaves it.
vec3 tilted(vec3 normal, vec4 tangent, float strength, int material, vec4 uvs) {
    if (table_entry(maps, 4 * (4 * material + relief_map)).x == 0.0) return normal;
    vec3 tilt = 2.0 * map_at(material, relief_map, uvs).xyz - 1.0;
    vec3 right = unit(tangent.xyz - normal * dot(normal, tangent.xyz));
    return unit(strength * (tilt.x * right + tilt.y * tangent.w * cross(normal, right)) + tilt.z * normal);
}
