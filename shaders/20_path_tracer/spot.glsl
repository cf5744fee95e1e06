// What a ray finds.
#include "rays.glsl"

const float nowhere = 1e30;  // how far a ray goes that meets nothing

struct Hit {
    float reach;
    int shape;     // which one it met
    vec2 weights;  // for a triangle: where on it
};

const Hit no_hit = Hit(nowhere, -1, vec2(0.0));

struct Spot {
    vec3 position;  // a hair above the surface, so that a ray from here does not meet it again at once
    vec3 normal;    // on the side that the ray came from
    vec3 colour, emitted;
    float metallic, roughness;
};
