// Puts each copy of the ball in its place, and hands on its material.
uniform mat4 clip_from_world;

layout(location = 0) in vec3 on_ball;
layout(location = 3) in vec4 centre_and_radius;
layout(location = 4) in vec3 ball_colour;
layout(location = 5) in vec2 ball_finish;
out vec3 position, outward;
flat out vec3 colour;
flat out float metallic, roughness;

void main() {
    position = centre_and_radius.xyz + centre_and_radius.w * on_ball;
    outward = on_ball;
    colour = ball_colour;
    metallic = ball_finish.x;
    roughness = ball_finish.y;
    gl_Position = clip_from_world * vec4(position, 1.0);
}
