// A cube map that is made and changed by name, with OpenGL 4.5's direct state access.
#pragma once

#include <SDL.h>

#include "lessons/render/cube_map.hpp"

inline bool has_direct_state_access() {
    return !context.es && std::pair(gl_integer(GL_MAJOR_VERSION), gl_integer(GL_MINOR_VERSION)) >= std::pair(4, 5);
}

/// Asks the driver where a function is, as glad does for those that it knows.
template <class... Arguments>
auto gl_function(const char* name) {
    return reinterpret_cast<void(GLAD_API_PTR*)(Arguments...)>(SDL_GL_GetProcAddress(name));
}

class DirectCubeMap {
public:
    DirectCubeMap(int side_texels, GLenum format) : side(side_texels) {
        gl_function<GLsizei, GLuint*>("glCreateFramebuffers")(1, framebuffer.put());
        gl_function<GLenum, GLsizei, GLuint*>("glCreateTextures")(GL_TEXTURE_CUBE_MAP, 1, texture.put());
        gl_function<GLuint, GLsizei, GLenum, GLsizei, GLsizei>("glTextureStorage2D")(texture, 1, format, side, side);
        gl_function<GLuint, GLenum, GLint>("glTextureParameteri")(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }

    void paint(Program& program) const {
        const auto attach = gl_function<GLuint, GLenum, GLuint, GLint, GLint>("glNamedFramebufferTextureLayer");
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, side, side);
        glEnable(GL_FRAMEBUFFER_SRGB);
        for (int face = 0; face < 6; ++face) {
            attach(framebuffer, GL_COLOR_ATTACHMENT0, texture, 0, face);
            skybox.draw(program, cube_face_from_world(face, glm::vec3(0.0f), {1.0f, 2.0f}));
        }
    }

    void bind(Program& program, const std::string& name) const {
        constexpr int unit = 0;
        gl_function<GLuint, GLuint>("glBindTextureUnit")(unit, texture);
        glProgramUniform1i(program.name(), program.location(name), unit);
    }

private:
    int side;
    GlTexture texture;
    GlFramebuffer framebuffer;
    Skybox skybox;
};
