// A long array for a shader to read, kept in a texture. Step 16i builds this.
#pragma once

#include "common/error.hpp"
#include "common/texture.hpp"

/// shaders/include/float_table.glsl reads it.
inline Texture float_table(std::vector<glm::vec4> entries) {
    constexpr std::size_t row = 4096;
    const std::size_t most = row * gl_integer(GL_MAX_TEXTURE_SIZE), count = std::max<std::size_t>(entries.size(), 1);
    if (count > most) {
        throw Error("the model needs a table of " + std::to_string(count) + " entries, and " + context.renderer +
                    " holds " + std::to_string(most));
    }
    const glm::ivec2 size(std::min(count, row), (count + row - 1) / row);
    entries.resize(static_cast<std::size_t>(size.x) * size.y);
    return {size, GL_RGBA32F, entries.data(), {GL_NEAREST}};
}
