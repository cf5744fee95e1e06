uniform float blur_metres;

in vec3 local;
flat in vec3 local_extent;
out vec4 shadow;

void main() {
    vec2 cover = smoothstep(0.0, 2.0 * blur_metres, local_extent.xy - abs(local.xy));
    shadow = vec4(cover.x * cover.y);
}
