// The shaders' hash, for C++.
#pragma once

/// From 0 up to 1: the same number that shaders/include/hash.glsl gives.
float random_from(int a, int b);
