// Covers the viewport, and works out the exposure, which is the same for every pixel. Step 17k builds this.
layout(location = 0) in vec2 position;
uniform sampler2D reading;  // the meter's, in stops
uniform float metered;      // 1 to follow the meter, 0 to ignore it
uniform float by_hand;      // a factor
uniform vec2 glow_fit;      // the share of the glow that the picture covers: its size was rounded up
out vec2 glow_uv;
flat out float exposure;

void main() {
    exposure = by_hand * exp2(metered * texelFetch(reading, ivec2(0), 0).r);
    glow_uv = glow_fit * (0.5 * position + 0.5);
    gl_Position = vec4(position, 0.0, 1.0);
}
