// Between the sphere and the screen.

uniform mat3 view_from_earth;
uniform vec2 origin_pixel;
uniform float pixels_per_radius;

// The point that a pixel shows. w is how many pixels beyond the edge of the map it is.
vec4 point_under(vec2 pixel) {
    vec2 map = (pixel - origin_pixel) / pixels_per_radius;
    float reach = length(map);
    vec3 seen = vec3(map / max(reach, 1.0), sqrt(max(1.0 - reach * reach, 0.0)));
    return vec4(transpose(view_from_earth) * seen, (reach - 1.0) * pixels_per_radius);
}
