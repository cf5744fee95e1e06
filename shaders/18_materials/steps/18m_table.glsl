// The light on the table's top.
#include "globe.glsl"

uniform sampler2D table_light;
uniform float table_light_unit, table_radius;

// `blur` is the share of the map's width to average.
vec4 read_blurred(sampler2D map, vec2 uv, float blur) {
    return textureLod(map, uv, log2(max(blur * float(textureSize(map, 0).x), 1.0)));
}

// What matte white would give back at this x and z, averaged over `blur` metres.
vec3 light_on_table(vec2 place, float blur) {
    float width = 2.0 * table_radius;
    return table_light_unit / pi * read_blurred(table_light, 0.5 + place / width, blur / width).rgb;
}
