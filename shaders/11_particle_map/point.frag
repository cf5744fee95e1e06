// A point is one colour all over.
flat in vec3 shown;
out vec4 pixel;

void main() {
    pixel = vec4(shown, 1.0);
}
