// What a compute shader needs, to be a particle and to leave a stamp.

layout(local_size_x = 512) in;
layout(binding = 0, rgba32f) uniform imageBuffer particles;
layout(binding = 1, r32ui) uniform uimage2D stamps;
