// A square of sea, shrunk to a width of 1.
uniform mat4 clip_from_tile;
uniform sampler2D field;
uniform float tile_metres;

layout(location = 0) in vec2 grid;  // 0 to 1
out vec3 position;

void main() {
    int side = textureSize(field, 0).x;
    ivec2 texel = ivec2(round(grid * float(side))) & (side - 1);
    vec3 shift = texelFetch(field, texel, 0).xyz / tile_metres;
    position = vec3(grid.x - 0.5, 0.0, grid.y - 0.5) + shift;
    gl_Position = clip_from_tile * vec4(position, 1.0);
}
