// Smooths the stairs along edges in a finished picture, after Timothy Lottes's FXAA. Step 17j builds this.
uniform sampler2D picture;  // sRGB-encoded, with its brightness in alpha
in vec2 uv;
out vec4 pixel;

const float least_contrast = 0.06;
const float strides[5] = float[](1.0, 1.0, 2.0, 3.0, 5.0);  // in texels: the search speeds up as it goes

float luma(vec2 place) {
    return textureLod(picture, place, 0.0).a;
}

// Walks along the border between two rows until it ends. Gives the distance, and the change in brightness there.
vec2 end_of_stair(vec2 start, vec2 along, float border, float contrast) {
    vec2 end = vec2(0.0);
    for (int i = 0; i < strides.length() && abs(end.y) < 0.25 * contrast; ++i) {
        end.x += strides[i];
        end.y = luma(start + end.x * along) - border;
    }
    return end;
}

// How much of this pixel the true edge gives to its neighbour `across`: half at a stair's end, none at its middle.
float overlap(vec2 along, vec2 across, float here, float there) {
    float border = 0.5 * (here + there), contrast = abs(there - here);
    vec2 ahead = end_of_stair(uv + 0.5 * across, along, border, contrast);
    vec2 behind = end_of_stair(uv + 0.5 * across, -along, border, contrast);
    vec2 nearer = ahead.x < behind.x ? ahead : behind;
    bool edge_cuts_this_pixel = nearer.y * (there - here) > 0.25 * contrast * contrast;
    return edge_cuts_this_pixel ? 0.5 - (nearer.x - 0.5) / (ahead.x + behind.x - 1.0) : 0.0;
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0)), right = vec2(texel.x, 0.0), up = vec2(0.0, texel.y);
    pixel = textureLod(picture, uv, 0.0);
    vec4 around = vec4(luma(uv + up), luma(uv - up), luma(uv + right), luma(uv - right));
    vec4 change = abs(around - pixel.a);
    float contrast = max(max(change.x, change.y), max(change.z, change.w));
    if (contrast > least_contrast) {
        bool level = change.x + change.y >= change.z + change.w;
        vec2 sides = level ? around.xy : around.zw;
        bool first = abs(sides.x - pixel.a) >= abs(sides.y - pixel.a);
        vec2 across = (level ? up : right) * (first ? 1.0 : -1.0);
        float share = overlap(level ? right : up, across, pixel.a, first ? sides.x : sides.y);
        float alone = abs(dot(around, vec4(0.25)) - pixel.a) / contrast;  // 1 for a speck, 0.5 on a diagonal
        pixel = textureLod(picture, uv + max(share, 0.6 * alone * alone) * across, 0.0);
    }
    pixel.a = 1.0;
}
