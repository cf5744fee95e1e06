// Stretches the small picture of the clouds over the scene, at their own depth. Step 21m builds this.
uniform sampler2D cloud_colour, cloud_depth;

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = textureLod(cloud_colour, uv, 0.0);
    gl_FragDepth = textureLod(cloud_depth, uv, 0.0).r;
}
