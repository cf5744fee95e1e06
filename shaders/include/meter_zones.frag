// Each pixel adds up the votes of one zone of the picture on how bright it is. Step 17e builds this.
uniform sampler2D source;
uniform float gain;     // what the radiance in `source` was multiplied by
uniform float darkest;  // radiance below this has no vote
uniform int zones;      // along each side
out vec4 pixel;         // the sum of weight times stops, and the sum of the weights

const int spots = 4;  // along each side of a zone

vec2 vote(vec2 place) {
    float luminance = dot(textureLod(source, place, 0.0).rgb, vec3(0.2126, 0.7152, 0.0722)) / gain;
    vec2 off_centre = place - 0.5;
    float weight = exp(-4.0 * dot(off_centre, off_centre)) * smoothstep(1.0, 2.0, luminance / darkest);
    return weight * vec2(log2(max(luminance, darkest)), 1.0);
}

void main() {
    vec2 corner = floor(gl_FragCoord.xy), sum = vec2(0.0);
    for (int y = 0; y < spots; ++y) {
        for (int x = 0; x < spots; ++x) sum += vote((corner + (vec2(x, y) + 0.5) / float(spots)) / float(zones));
    }
    pixel = vec4(sum, 0.0, 1.0);
}
