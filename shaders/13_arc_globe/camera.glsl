// The camera, for the vertex shaders. The globe has radius 1, and its centre is the origin.
uniform mat4 clip_from_world;
uniform vec3 eye;
uniform vec3 frame_size;  // its width and height in pixels, and the pixels in a point

// From the middle of the frame.
vec2 pixel_of(vec3 position) {
    vec4 clip = clip_from_world * vec4(position, 1.0);
    return 0.5 * frame_size.xy * clip.xy / clip.w;
}

vec4 clip_of(vec2 pixel) {
    return vec4(2.0 * pixel / frame_size.xy, 0.0, 1.0);
}

// 1 where the ground faces the eye, and 0 on the horizon.
float facing(vec3 up) {
    return dot(up, normalize(eye - up));
}

// Two unit vectors that lie on the ground at this place, at right angles to each other.
mat2x3 ground_axes(vec3 up) {
    vec3 across = normalize(cross(up, eye + vec3(0.001, 0.002, 0.003)));
    return mat2x3(across, cross(up, across));
}

// The pixels that one unit covers at this place, across the line of sight.
float pixels_per_unit(vec3 up) {
    return 1000.0 * distance(pixel_of(up + 0.001 * ground_axes(up)[0]), pixel_of(up));
}
