// A firefly itself: a small disc that faces the camera.
#include "view.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 ball;
layout(location = 2) in vec4 intensity;
out vec2 from_middle;
flat out vec3 radiance;

const float spark_metres = 0.035, least_pixels = 1.5, glow = 40.0;

void main() {
    float pixel_metres = length(ray_from_pixel[1]) * depth_of(ball.xyz);
    float radius = max(spark_metres, least_pixels * pixel_metres), shrunk = spark_metres / radius;
    vec3 across = corner.x * normalize(ray_from_pixel[0]) + corner.y * normalize(ray_from_pixel[1]);
    from_middle = corner;
    radiance = glow * shrunk * shrunk * intensity.rgb;
    gl_Position = clip_from_world * vec4(ball.xyz + radius * across, 1.0);
}
