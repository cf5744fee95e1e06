// One pixel: the exposure that makes the picture's average a middle grey, approached gradually. Step 17e builds this.
uniform sampler2D votes, before;
uniform int zones;
uniform vec2 limits;  // the fewest and the most stops
uniform float share;  // how much of the way to go in this frame
out vec4 pixel;

const float middle_grey = 0.18;

void main() {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < zones * zones; ++i) sum += texelFetch(votes, ivec2(i % zones, i / zones), 0).rg;
    float wanted = sum.y > 0.0 ? log2(middle_grey) - sum.x / sum.y : limits.y;
    float stops = mix(texelFetch(before, ivec2(0), 0).r, clamp(wanted, limits.x, limits.y), share);
    pixel = vec4(stops, 0.0, 0.0, 1.0);
}
