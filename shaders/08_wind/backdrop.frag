// Everything that changes only with the view or the weather, worked out once for each pixel.
#include "colour.glsl"
#include "field.glsl"
#include "palette.glsl"
#include "view.glsl"

uniform sampler2D wind;
uniform FieldLayout wind_layout;
uniform sampler2D scalar;  // 0 to 1 across its colour scale
uniform FieldLayout scalar_layout;
uniform int overlay;  // none, speed or scalar
uniform sampler2D lines;
uniform float graticule_radians;

in vec2 uv;
out vec4 backdrop;

const vec3 space = vec3(0.0012, 0.0018, 0.004);

float graticule(vec3 point) {
    vec2 lon_lat = lon_lat_of(point);
    vec3 east = along_ground(point, vec2(1.0, 0.0));
    vec3 north = cross(point, east);
    // How much ground one pixel covers, eastwards and northwards.
    vec2 per_pixel = vec2(length(vec2(dot(dFdx(point), east), dot(dFdy(point), east))),
                          length(vec2(dot(dFdx(point), north), dot(dFdy(point), north))));
    vec2 spacing = graticule_radians * vec2(length(point.xy), 1.0) / max(per_pixel, 1e-9);  // in pixels
    vec2 distance = abs(fract(lon_lat / graticule_radians + 0.5) - 0.5) * spacing;
    vec2 ink = clamp(1.0 - distance, 0.0, 1.0) * smoothstep(3.0, 16.0, spacing);  // fade lines that crowd together
    return max(ink.x, ink.y);
}

void main() {
    vec4 under = point_under(gl_FragCoord.xy);
    vec3 point = under.xyz;
    vec2 east_north = field_at(wind, wind_layout, point);
    vec2 value = field_at(scalar, scalar_layout, point);
    float speed = has_data(east_north) ? length(east_north) : 0.0;

    vec3 colour = rgb(0x0a101e);
    if (overlay == 1 && has_data(east_north)) colour = speed_colour(speed);
    if (overlay == 2 && has_data(value)) colour = scalar_colour(value.x);
    colour = linear_from_srgb(colour + 0.11 * graticule(point));
    colour = mix(colour, vec3(0.85, 0.85, 0.8), texture(lines, uv).r);

    vec3 outside = space;
#if PROJECTION == 0
    // Shade the globe towards its rim and give it a breath of air, so that it looks round.
    float facing = clamp((view.view_from_earth * point).z, 0.0, 1.0);  // rounding can take it past 1
    float light = mix(0.25, 1.0, smoothstep(0.0, 0.75, facing));
    vec3 air = vec3(0.03, 0.08, 0.22);
    colour = colour * light + air * pow(1.0 - facing, 5.0);
    float height = max(under.w, 0.0) / view.placing.z;
    outside += air * (0.6 * exp(-70.0 * height) + 0.1 * exp(-10.0 * height));
#endif
    float inside = clamp(0.5 - under.w, 0.0, 1.0);
    backdrop = vec4(srgb_from_linear(mix(outside, colour, inside)), speed);
}
