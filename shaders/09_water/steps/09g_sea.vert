// A grid laid over the frame and dropped onto the sea, so that it is finest where the sea is nearest.
#include "swell.glsl"

uniform float row_radians;  // between one row of the grid and the next

layout(location = 0) in vec2 grid;  // 0 to 1
out vec3 position;

// Where the ray meets still water. One that misses is brought down to the horizon.
vec3 on_the_sea(vec3 ray) {
    float down = max(-ray.y, 1e-4);
    return eye + (eye.y - level) / down * vec3(ray.x, -down, ray.z);
}

void main() {
    const float margin = 1.2;
    vec2 screen = margin * vec2(2.0 * grid.x - 1.0, 1.0 - 2.0 * grid.y);
    position = on_the_sea(normalize(ray_through(screen)));
    float rise = swell_at(position.xz, footprint(position, row_radians)).z;
    position.y += rise * (1.0 - smoothstep(1.0, margin, max(abs(screen.x), abs(screen.y))));
    gl_Position = clip_from_world * vec4(position, 1.0);
}
