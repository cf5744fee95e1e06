// Where the fan's points lie, on a round planet.
#include "air_rays.glsl"

uniform mat4 clip_from_world;
uniform float altitude;             // metres
uniform float heading, half_angle;  // radians

// The log of how much wider the last row's step is than the first's.
float fan_growth() {
    const float beyond_metres = 2000.0;  // crests show from behind the horizon
    float radius = 1000.0 * ground_km;
    float horizon = radius * sqrt(altitude * (2.0 * radius + altitude)) / (radius + altitude);
    return log(1.0 + (horizon + beyond_metres) / altitude);
}

// From the grid's 0 to 1, to x and z in metres.
vec2 fan_point(vec2 grid) {
    float bearing = heading + half_angle * (2.0 * grid.x - 1.0);
    return altitude * (exp(grid.y * fan_growth()) - 1.0) * vec2(sin(bearing), -cos(bearing));
}

// The metres between rows, at this point of a fan with so many.
float fan_step(vec2 xz, float rows) {
    return (length(xz) + altitude) * fan_growth() / rows;
}

// Still water, as seen from the eye. The planet curves away under it.
vec3 still_water(vec2 xz) {
    float radius = 1000.0 * ground_km, squared = dot(xz, xz);
    return vec3(xz.x, -altitude - squared / (radius + sqrt(radius * radius - squared)), xz.y);
}
