// Rays, and the camera that sends them out.

uniform vec3 eye;
uniform mat3 world_from_view;  // its columns are the camera's right, up and back
uniform vec2 half_view;        // half the width and height of what is seen, one unit ahead

struct Ray {
    vec3 origin, direction;  // the direction's length is 1
};

vec3 along(Ray ray, float reach) {
    return ray.origin + reach * ray.direction;
}

// `place` runs from 0 to 1 across the frame and up it.
Ray camera_ray(vec2 place) {
    return Ray(eye, world_from_view * normalize(vec3((2.0 * place - 1.0) * half_view, -1.0)));
}
