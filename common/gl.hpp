// OpenGL itself, what is known about the context, and owners that delete its objects.
#pragma once

#include <glad/gl.h>

#include <string>
#include <utility>

struct Context {
    std::string renderer;
    bool es = false;            ///< OpenGL ES 3.0 or WebGL 2, rather than desktop OpenGL
    bool compute = false;       ///< OpenGL 4.3 or later
    bool software = false;      ///< drawn by the CPU
    bool repeatable = false;    ///< under --frames: the same flags must give the same pixels
    bool high_quality = false;  ///< --quality, which unless given is high on a GPU and low in software
};

/// Filled in by the runner before a lesson is constructed.
inline Context context;

/// One of two sample counts or sizes, as --quality chooses.
template <class Amount>
Amount by_quality(Amount low, Amount high) {
    return context.high_quality ? high : low;
}

/// Holds the name of one OpenGL object and deletes the object with it. It can be moved, but not copied.
template <auto& destroy>
class GlObject {
public:
    GlObject() = default;
    explicit GlObject(GLuint created) : name(created) {}
    GlObject(GlObject&& other) noexcept : name(std::exchange(other.name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name, other.name);
        return *this;
    }
    ~GlObject() {
        if (name == 0) return;
        if constexpr (requires { destroy(name); }) {
            destroy(name);
        } else {
            destroy(1, &name);
        }
    }

    /// Lets go of the present object and gives a place for glGen... to put the next one's name.
    GLuint* put() {
        *this = GlObject();
        return &name;
    }
    operator GLuint() const { return name; }

private:
    GLuint name = 0;
};

using GlShader = GlObject<glDeleteShader>;
using GlProgram = GlObject<glDeleteProgram>;
using GlBuffer = GlObject<glDeleteBuffers>;
using GlVertexArray = GlObject<glDeleteVertexArrays>;
using GlTexture = GlObject<glDeleteTextures>;
using GlFramebuffer = GlObject<glDeleteFramebuffers>;
using GlQuery = GlObject<glDeleteQueries>;

/// OpenGL takes an offset into a buffer in the form of a pointer.
inline const void* byte_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

/// One whole number of OpenGL's state, such as GL_MAX_TEXTURE_SIZE.
inline GLint gl_integer(GLenum what) {
    GLint value = 0;
    glGetIntegerv(what, &value);
    return value;
}
