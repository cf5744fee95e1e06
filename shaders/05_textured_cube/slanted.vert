// Divides by w itself, so that the rasteriser knows nothing of distance and interpolates across the screen.
uniform mat4 clip_from_model;
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 corner_uv;
out vec2 plain_uv;
out vec2 uv_over_w;
out float one_over_w;

void main() {
    vec4 clip = clip_from_model * vec4(position, 1.0);
    gl_Position = vec4(clip.xyz / clip.w, 1.0);
    plain_uv = corner_uv;
    uv_over_w = corner_uv / clip.w;
    one_over_w = 1.0 / clip.w;
}
