// Puts a lantern in the air, or its image on the water.
#include "view.glsl"

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 3) in vec4 place;
layout(location = 4) in vec4 lantern_colour;
out vec3 position, normal, on_shell;
flat out vec4 colour;

void main() {
    const float water_level = 0.01;
    vec3 way_up = vec3(1.0, place.w, 1.0);
    on_shell = model_position;
    normal = way_up * model_normal;
    colour = lantern_colour;
    position = way_up * (place.xyz + model_position);
    // An image slides along the line of sight, up to the water.
    float share = place.w < 0.0 ? max(eye.y - water_level, 0.0) / max(eye.y - position.y, 1e-3) : 1.0;
    gl_Position = clip_from_world * vec4(mix(eye, position, share), 1.0);
}
