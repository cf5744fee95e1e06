// Finds the instance under the pointer, by drawing numbers instead of colours.
#pragma once

#include <optional>

#include "common/framebuffer.hpp"
#include "common/runner/frame.hpp"

/// The pixel that --hover gives, or else the mouse's, unless it is dragging or has left the picture.
inline std::optional<glm::ivec2> pointer_in(const Frame& frame, std::optional<glm::dvec2> hover) {
    if (hover) return glm::ivec2(*hover);
    if (frame.input.hovering && !frame.input.down) return glm::ivec2(frame.input.mouse);
    return std::nullopt;
}

struct Picked {
    int kind = 0;  ///< the uniform that pick.frag was given
    std::size_t instance = 0;
};

class Picker {
public:
    /// After this, draw with programs that end in pick.frag.
    void begin(const Frame& frame, glm::ivec2 pointer) const {
        one_pixel.bind();
        // Slide the whole frame across the target until the pointer's pixel lies on it. OpenGL counts rows upwards.
        glViewport(-pointer.x, pointer.y + 1 - frame.size.y, frame.size.x, frame.size.y);
        clear();
    }

    static void clear() {
        glDisable(GL_BLEND);  // a blend of two numbers is a third, which means something else
        glEnable(GL_DEPTH_TEST);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    static std::optional<Picked> finish() {
        glm::u8vec4 bytes(0);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &bytes);
        if (bytes.a == 0) return std::nullopt;
        return Picked{bytes.a, static_cast<std::size_t>(bytes.r | bytes.g << 8 | bytes.b << 16)};
    }

private:
    Framebuffer one_pixel{{1, 1}, GL_RGBA8, GL_DEPTH_COMPONENT24};
};
