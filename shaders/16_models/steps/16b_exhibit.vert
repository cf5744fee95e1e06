// Puts a model's vertex in its place.
#include "model_vertex.glsl"

void main() {
    place_vertex(world_from_mesh, mesh_position, mesh_normal, mesh_tangent);
}
