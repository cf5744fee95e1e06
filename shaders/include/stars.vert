// Puts a star on the sky, with a size and a brightness. Step 06k builds this.
uniform mat4 clip_from_sky;
uniform float pixel_ratio;
layout(location = 0) in vec3 direction;
layout(location = 1) in float magnitude;
out float brightness;

void main() {
    // Five magnitudes more is a hundred times fainter. A screen has less range than that, so the scale is eased.
    brightness = pow(10.0, -0.3 * (magnitude - 3.0));
    gl_PointSize = pixel_ratio * clamp(6.5 - 0.6 * magnitude, 3.5, 7.0);
    vec4 clip = clip_from_sky * vec4(direction, 0.0);  // w = 0: a direction, which moving the camera cannot change
    gl_Position = vec4(clip.xy, 0.9999 * clip.w, clip.w);
}
