// Skinning: each vertex follows up to four joints. Step 16i builds this.
#include "float_table.glsl"

uniform sampler2D joint_table;

layout(location = 6) in vec4 mesh_joints;
layout(location = 7) in vec4 mesh_weights;

mat4 joint_matrix(float joint) {
    int first = 4 * int(joint);
    return mat4(table_entry(joint_table, first), table_entry(joint_table, first + 1),
                table_entry(joint_table, first + 2), table_entry(joint_table, first + 3));
}

mat4 skin_matrix() {
#ifdef SKINNED
    return mesh_weights.x * joint_matrix(mesh_joints.x) + mesh_weights.y * joint_matrix(mesh_joints.y) +
           mesh_weights.z * joint_matrix(mesh_joints.z) + mesh_weights.w * joint_matrix(mesh_joints.w);
#else
    return mat4(1.0);
#endif
}
