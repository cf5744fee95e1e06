// A simple daytime sky, and the light and haze that go with it. Step 09e builds this.

layout(std140) uniform Daylight {
    vec3 to_sun;
    vec3 sun_colour;  // what a white surface that faces the sun gives back
    vec3 zenith_colour;
    vec3 horizon_colour;
};

// The sky with no clouds. Dust scatters light mostly onwards, so the air glows around the sun.
vec3 clear_sky(vec3 direction) {
    float thickness = 1.0 / (1.0 + 6.0 * max(direction.y, 0.0));
    float low = thickness * thickness;
    float glow = 0.1 / (1.08 - dot(direction, to_sun));
    return mix(zenith_colour, horizon_colour, low) + sun_colour * glow * mix(0.05, 0.5, low);
}

// The sun itself: a bright core, about a degree wide, in a halo.
vec3 sun_disc(vec3 direction) {
    return sun_colour * 0.0004 / (1.00002 - dot(direction, to_sun));
}

// What a white surface gives back, from the sun where that reaches it, and from the whole sky.
vec3 daylight_on(vec3 normal, float sunlight) {
    vec3 skylight = 0.55 * zenith_colour + 0.28 * horizon_colour;
    float facing_sun = dot(normal, to_sun);
    float share_of_sky = 0.45 + 0.45 * normal.y + 0.3 * facing_sun;
    return sun_colour * sunlight * max(facing_sun, 0.0) + skylight * share_of_sky;
}

// A colour as it is seen from `offset` away. Haze hides blue most, and lies low, so a steep look passes less of it.
vec3 through_haze(vec3 colour, vec3 offset) {
    const vec3 haze_per_metre = vec3(1.4e-5, 2.1e-5, 3.4e-5);
    const float layer_metres = 1500.0;
    float metres = length(offset);
    vec3 clearness = 1.0 / (1.0 + haze_per_metre * metres * layer_metres / (layer_metres + abs(offset.y)));
    return mix(clear_sky(offset / metres * vec3(1.0, 0.3, 1.0)), colour, clearness);
}
