// Runs a fragment shader on every texel of a Table. Step 21d builds this.
uniform vec2 table_size;

layout(location = 0) in vec2 position;
out vec2 share;  // 0 in the middle of the first texel, and 1 in the middle of the last

void main() {
    share = 0.5 + 0.5 * position * table_size / (table_size - 1.0);
    gl_Position = vec4(position, 0.0, 1.0);
}
