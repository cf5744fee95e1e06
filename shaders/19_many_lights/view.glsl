// The camera, as View describes it.
uniform vec3 eye, ahead;
uniform mat4 clip_from_world;
uniform mat3 ray_from_pixel;

// How far in front of the eye a position is, in metres, measured along the middle of the view.
float depth_of(vec3 position) {
    return dot(position - eye, ahead);
}

// From the eye through a pixel, to a depth of one metre.
vec3 ray_through(vec2 pixel) {
    return ray_from_pixel * vec3(pixel, 1.0);
}
