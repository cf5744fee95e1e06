// Makes three short lines of each vertex: its tangent, its bitangent and its normal.
layout(points) in;
layout(line_strip, max_vertices = 6) out;

uniform mat4 clip_from_world;
uniform float bristle_metres;

in vec3 surface_position[], surface_normal[];
in vec4 surface_tangent[];
out vec3 colour;

void bristle(vec3 direction, vec3 paint) {
    for (int end = 0; end < 2; ++end) {
        colour = paint;
        gl_Position = clip_from_world * vec4(surface_position[0] + float(end) * bristle_metres * direction, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}

void main() {
    vec3 normal = surface_normal[0], tangent = surface_tangent[0].xyz;
    bristle(tangent, vec3(1.0, 0.05, 0.05));
    bristle(surface_tangent[0].w * cross(normal, tangent), vec3(0.05, 1.0, 0.05));
    bristle(normal, vec3(0.1, 0.4, 1.0));
}
