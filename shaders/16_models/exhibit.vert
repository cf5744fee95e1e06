// Puts a model's vertex in its place.
#include "model_morph.glsl"
#include "model_skin.glsl"
#include "model_vertex.glsl"

void main() {
    place_vertex(world_from_mesh * skin_matrix(), mesh_position + morph_offset(0), mesh_normal + morph_offset(1),
                 mesh_tangent + vec4(morph_offset(2), 0.0));
}
