// The water's own colour, which hides more of the reflection the more steeply it is seen.
#include "glint.glsl"

uniform vec3 eye;

in vec3 world_position;
flat in vec4 finish;
out vec4 pixel;

void main() {
    const float least_mirrored = 0.5;  // real water's is 0.02
    float cosine = normalize(eye - world_position).y;
    pixel = vec4(finish.rgb, (1.0 - least_mirrored) * (1.0 - water_fresnel(cosine)));
}
