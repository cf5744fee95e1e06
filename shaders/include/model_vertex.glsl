// What a model's vertex has, and how it is handed on to the fragment shader. Step 16b builds this.
#include "unit.glsl"

uniform mat4 clip_from_world, world_from_mesh;
uniform vec3 viewer_position;

layout(location = 0) in vec3 mesh_position;
layout(location = 1) in vec3 mesh_normal;
layout(location = 2) in vec2 mesh_uv_0;
layout(location = 3) in vec2 mesh_uv_1;
layout(location = 4) in vec4 mesh_colour;
layout(location = 5) in vec4 mesh_tangent;

out vec3 surface_position, surface_to_eye, surface_normal;
out vec4 surface_uvs, surface_colour, surface_tangent;
invariant gl_Position;

void place_vertex(mat4 matrix, vec3 position, vec3 normal, vec4 tangent) {
    mat3 axes = mat3(matrix);
    mat3 faces = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float hand = dot(axes[0], faces[0]) < 0.0 ? -1.0 : 1.0;
    surface_position = (matrix * vec4(position, 1.0)).xyz;
    surface_to_eye = viewer_position - surface_position;
    surface_normal = unit(hand * (faces * normal));
    surface_tangent = vec4(unit(axes * tangent.xyz), hand * tangent.w);
    surface_uvs = vec4(mesh_uv_0, mesh_uv_1);
    surface_colour = mesh_colour;
    gl_Position = clip_from_world * vec4(surface_position, 1.0);
    gl_PointSize = 1.0;
}
