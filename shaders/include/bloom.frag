// Copies a picture to one of another size, and blurs it a little on the way. Step 17h builds this.
uniform sampler2D source;
uniform float stride;  // texels of the source to one pixel here
uniform vec2 reach;    // from the middle to the first of four look-ups, in texels of the source
out vec4 pixel;

vec3 light_at(vec2 offset) {
    return texture(source, (stride * gl_FragCoord.xy + offset) / vec2(textureSize(source, 0))).rgb;
}

void main() {
    vec2 turned = vec2(-reach.y, reach.x);
    pixel = vec4((light_at(reach) + light_at(turned) + light_at(-reach) + light_at(-turned)) / 4.0, 1.0);
}
