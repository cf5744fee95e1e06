// The colour behind everything: bright near the middle of the frame, and darker towards its edges.
uniform vec2 frame_size;

vec3 glow() {
    const vec3 middle = vec3(0.16, 0.52, 0.60), edge = vec3(0.008, 0.045, 0.10);
    vec2 offset = gl_FragCoord.xy / frame_size - vec2(0.5, 0.62);
    return mix(middle, edge, smoothstep(0.0, 0.7, length(offset)));
}
