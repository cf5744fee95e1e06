// Copies a finished picture to the window, whatever their sizes. Step 17j builds this.
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(texture(picture, uv).rgb, 1.0);
}
