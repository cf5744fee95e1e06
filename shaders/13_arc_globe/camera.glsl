// The camera, for the vertex shaders. The globe has radius 1, and its centre is the origin.
uniform mat4 clip_from_world;
uniform vec3 eye;
uniform vec2 frame_pixels;

const vec4 out_of_sight = vec4(2.0, 2.0, 2.0, 1.0);  // a gl_Position that is clipped away

// From the frame's bottom left corner.
vec2 pixel_of(vec3 position) {
    vec4 clip = clip_from_world * vec4(position, 1.0);
    return (0.5 + 0.5 * clip.xy / clip.w) * frame_pixels;
}

vec4 clip_of(vec2 pixel) {
    return vec4(2.0 * pixel / frame_pixels - 1.0, 0.0, 1.0);
}

// 1 where the ground faces the eye, 0 on the horizon, and negative beyond it.
float facing(vec3 up) {
    return dot(up, normalize(eye - up));
}

// Turns a small step along the ground into pixels. The first column is for a step across the line of sight.
mat2 pixels_from_ground(vec3 up) {
    const float stride = 0.001;
    vec3 across = normalize(cross(up, eye + vec3(0.001, 0.002, 0.003)));
    vec3 along = cross(up, across);
    vec2 here = pixel_of(up);
    return mat2(pixel_of(up + stride * across) - here, pixel_of(up + stride * along) - here) / stride;
}
