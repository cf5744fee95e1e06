#include "lessons/render/hash.hpp"

#include <cstdint>

// So little of GLSL is used there that it is C++ too.
using uint = std::uint32_t;
#include "shaders/include/hash.glsl"
