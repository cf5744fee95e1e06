// The lights of the Earth's night side. Step 06d builds this.

const vec3 moonlight = vec3(0.012, 0.022, 0.055);

// `city` is from the night map. Towns glow orange, and great cities yellow.
vec3 city_lights(float city, float sun_height) {
    const vec3 town_colour = vec3(0.25, 0.10, 0.02), centre_colour = vec3(2.2, 1.3, 0.5);
    float night = 1.0 - smoothstep(-0.12, 0.03, sun_height);
    return night * city * (town_colour + city * centre_colour);
}
