// Steps 14a and 14b: one grid serves every tile, and is bent onto the ellipsoid here.
uniform mat4 clip_from_relative;
uniform vec3 eye;
uniform vec3 tile;  // the longitude and latitude of its north-west corner, and its side, in degrees

layout(location = 0) in vec2 grid_uv;
out vec2 uv;
out float facing;

// ecef_from_geodetic, in floats. It will do from orbit, but not near the ground.
vec3 ecef_from_degrees(vec2 lon_lat) {
    const float eccentricity_squared = 0.00669438;
    vec2 sine = sin(radians(lon_lat)), cosine = cos(radians(lon_lat));
    float normal_length = 6378137.0 / sqrt(1.0 - eccentricity_squared * sine.y * sine.y);
    return normal_length * vec3(cosine.y * cosine.x, cosine.y * sine.x, (1.0 - eccentricity_squared) * sine.y);
}

void main() {
    vec3 position = ecef_from_degrees(tile.xy + tile.z * vec2(grid_uv.x, -grid_uv.y));
    gl_Position = clip_from_relative * vec4(position - eye, 1.0);
    uv = grid_uv;
    facing = dot(normalize(position), normalize(eye - position));
}
