// Finds the instance under the pointer by drawing numbers instead of colours. Step 13c makes the same calls by hand.
#pragma once

#include <optional>

#include "common/framebuffer.hpp"
#include "common/runner/frame.hpp"

struct Picked {
    int kind = 0;  ///< the uniform that pick.frag was given
    std::size_t instance = 0;
};

class Picker {
public:
    /// After this, draw with programs that end in pick.frag.
    void begin(const Frame& frame, glm::ivec2 pointer) const {
        target.bind();
        glViewport(-pointer.x, pointer.y + 1 - frame.size.y, frame.size.x, frame.size.y);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    static std::optional<Picked> finish() {
        const glm::u8vec4 bytes = read_pixels({1, 1}).at(0, 0);
        if (bytes.a == 0) return std::nullopt;
        return Picked{bytes.a, static_cast<std::size_t>(bytes.r | bytes.g << 8 | bytes.b << 16)};
    }

private:
    Framebuffer target{{1, 1}, GL_RGBA8, GL_DEPTH_COMPONENT24};
};
