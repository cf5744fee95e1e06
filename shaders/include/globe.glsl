// Reading a map of the world by direction: north is +y, longitude 0 is +z, and 90 degrees east is +x.
// Step 06c builds this.

const float pi = 3.14159265;

vec2 map_uv(vec3 up) {
    float longitude = atan(up.x, up.z + 1e-9);  // atan(0, 0), at a pole, has no answer
    float latitude = atan(up.y, length(up.xz));
    return vec2(0.5 + longitude / (2.0 * pi), 0.5 - latitude / pi);
}

// How much of the globe this pixel spans, in radians.
float pixel_footprint(vec3 up) {
    return sqrt(length(cross(dFdx(up), dFdy(up))));
}

// texture() picks a mipmap by how fast uv changes, which misleads it at the date line and at the poles.
vec4 read_map(sampler2D map, vec2 uv, float footprint) {
    float texels_per_radian = float(textureSize(map, 0).y) / pi;
    return textureLod(map, uv, log2(max(footprint * texels_per_radian, 1.0)));
}
