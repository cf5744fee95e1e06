// What every shader must agree on. scene.hpp fills it in. The world is in metres: x east, y up and z south.

layout(std140) uniform Scene {
    mat4 clip_from_world;
    mat4 ray_from_screen;
    vec3 eye;
    float level;
    float seconds;
    float pixel_radians;
};

// The way that the eye looks through a point of the screen, whose x and y run from -1 to 1. It is not of unit length.
vec3 ray_through(vec2 screen) {
    return (ray_from_screen * vec4(screen, 0.0, 1.0)).xyz;
}
