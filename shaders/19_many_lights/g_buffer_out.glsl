// Writing the G-buffer.
#include "material.glsl"
#include "storable.glsl"
#include "view.glsl"

layout(location = 0) out vec4 light;  // the film
layout(location = 1) out vec4 paint;
layout(location = 2) out vec4 shape;
layout(location = 3) out vec4 place;

// `open_sky` is the share of the sky that the surface knows that it can see.
void record(Material material, vec3 position, vec3 emitted, float open_sky) {
    light = vec4(storable(emitted), 1.0);
    paint = vec4(material.colour, material.metallic);
    shape = vec4(material.normal, material.roughness);
    place = vec4(depth_of(position), open_sky, 0.0, 0.0);
}
