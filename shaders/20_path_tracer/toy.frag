// A flight through an endless lattice. Paste any mainImage over this one.
#include "shadertoy.glsl"

// Space is folded into one cell, 2 wide, which holds a ball and three rods.
float to_lattice(vec3 point) {
    vec3 cell = mod(point, 2.0) - 1.0;
    float rods = min(length(cell.xy), min(length(cell.yz), length(cell.zx))) - 0.05;
    return min(rods, length(cell) - 0.25);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec3 direction = normalize(vec3((2.0 * fragCoord - iResolution.xy) / iResolution.y, 1.6));
    float turn = 0.35 + 3.0 * iMouse.x / iResolution.x;
    direction.xz *= mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec3 start = vec3(0.2, 0.3, 0.5 * iTime);
    float reach = 0.0;
    for (int i = 0; i < 48; ++i) reach += to_lattice(start + reach * direction);
    vec3 point = start + reach * direction;
    float lit = 0.5 + 0.5 * (to_lattice(point + vec3(0.0, 0.016, -0.012)) - to_lattice(point)) / 0.02;
    vec3 colour = lit * (0.6 + 0.4 * cos(0.4 * point.z + vec3(0.0, 1.2, 2.4)));
    fragColor = vec4(mix(vec3(0.04, 0.07, 0.16), 1.3 * colour, exp(-0.14 * reach)), 1.0);
}
