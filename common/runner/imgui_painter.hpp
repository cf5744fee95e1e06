// Draws Dear ImGui's triangles. It leaves OpenGL's state as it was, since a lesson may have set that only once.
#pragma once

#include "common/gl.hpp"

struct ImDrawData;
struct ImFontAtlas;

class ImguiPainter {
public:
    /// ImGui's context must exist.
    ImguiPainter();

    void upload(ImFontAtlas& fonts);
    /// Into the bound framebuffer, which the viewport must fill.
    void paint(const ImDrawData& data) const;

private:
    GlProgram program{glCreateProgram()};
    GLint size_location = -1;
    GlVertexArray vertex_array;
    GlBuffer vertices, indices;
    GlTexture letters;
};
