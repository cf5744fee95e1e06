#include "common/runner/imgui_painter.hpp"

#include <array>
#include <cstddef>
#include <glm/glm.hpp>
#include <imgui.h>

namespace {

// These are not in shaders/, so that a notice can be shown whatever has happened to that folder.
constexpr const char* vertex_source = R"(
    uniform vec2 size_points;
    layout(location = 0) in vec2 place_points;
    layout(location = 1) in vec2 corner_uv;
    layout(location = 2) in vec4 corner_ink;
    out vec2 uv;
    out vec4 ink;
    void main() {
        uv = corner_uv;
        ink = corner_ink;
        gl_Position = vec4(vec2(2.0, -2.0) * (place_points / size_points - 0.5), 0.0, 1.0);
    })";
constexpr const char* fragment_source = R"(
    uniform sampler2D letters;
    in vec2 uv;
    in vec4 ink;
    out vec4 pixel;
    void main() { pixel = ink * texture(letters, uv); })";

void attach(GLuint program, GLenum stage, const char* source) {
    const std::array texts{context.es ? "#version 300 es\nprecision highp float;" : "#version 330 core", source};
    const GlShader shader(glCreateShader(stage));
    glShaderSource(shader, texts.size(), texts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

/// Sets the state that flat, blended triangles need, and puts the lesson's back at the end of its scope.
class BorrowedState {
public:
    BorrowedState() {
        glGetIntegerv(GL_SCISSOR_BOX, scissor.data());
        for (Test& test : tests) {
            test.was_on = glIsEnabled(test.name);
            (test.wanted ? glEnable : glDisable)(test.name);
        }
        glBlendEquation(GL_FUNC_ADD);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glActiveTexture(GL_TEXTURE0);
        texture = gl_integer(GL_TEXTURE_BINDING_2D);
        sampler = gl_integer(GL_SAMPLER_BINDING);
        glBindSampler(0, 0);
    }
    BorrowedState(const BorrowedState&) = delete;
    BorrowedState& operator=(const BorrowedState&) = delete;

    ~BorrowedState() {
        glBindSampler(0, sampler);
        glBindTexture(GL_TEXTURE_2D, texture);
        glActiveTexture(unit);
        glBlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
        glBlendEquationSeparate(colour_equation, alpha_equation);
        for (const Test& test : tests) (test.was_on ? glEnable : glDisable)(test.name);
        glScissor(scissor[0], scissor[1], scissor[2], scissor[3]);
        glBindVertexArray(vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glUseProgram(glIsProgram(program) ? program : 0);  // one that was deleted while in use has gone by now
    }

private:
    struct Test {
        GLenum name;
        bool wanted, was_on = false;
    };
    std::array<Test, 5> tests{{{GL_BLEND, true},
                               {GL_SCISSOR_TEST, true},
                               {GL_CULL_FACE, false},
                               {GL_DEPTH_TEST, false},
                               {GL_STENCIL_TEST, false}}};
    GLint program = gl_integer(GL_CURRENT_PROGRAM), unit = gl_integer(GL_ACTIVE_TEXTURE), texture = 0, sampler = 0;
    GLint vertex_array = gl_integer(GL_VERTEX_ARRAY_BINDING), buffer = gl_integer(GL_ARRAY_BUFFER_BINDING);
    GLint colour_equation = gl_integer(GL_BLEND_EQUATION_RGB), alpha_equation = gl_integer(GL_BLEND_EQUATION_ALPHA);
    std::array<GLint, 4> factors{gl_integer(GL_BLEND_SRC_RGB), gl_integer(GL_BLEND_DST_RGB),
                                 gl_integer(GL_BLEND_SRC_ALPHA), gl_integer(GL_BLEND_DST_ALPHA)};
    std::array<GLint, 4> scissor{};
};

/// Indices have 16 bits, so a long list comes in parts that each count from a vertex of their own.
void point_attributes_at(std::size_t first_vertex) {
    const auto point = [&](GLuint location, GLint count, GLenum type, std::size_t member) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(ImDrawVert),
                              byte_offset(first_vertex * sizeof(ImDrawVert) + member));
    };
    point(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    point(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    point(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

void draw_clipped(const ImDrawCmd& command, const ImDrawData& data) {
    const glm::vec2 scale(data.FramebufferScale.x, data.FramebufferScale.y);
    const glm::ivec2 low = glm::round(scale * glm::vec2(command.ClipRect.x, data.DisplaySize.y - command.ClipRect.w));
    const glm::ivec2 high = glm::round(scale * glm::vec2(command.ClipRect.z, data.DisplaySize.y - command.ClipRect.y));
    if (high.x <= low.x || high.y <= low.y) return;
    glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    point_attributes_at(command.VtxOffset);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                   sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                   byte_offset(command.IdxOffset * sizeof(ImDrawIdx)));
}

}  // namespace

ImguiPainter::ImguiPainter() {
    attach(program, GL_VERTEX_SHADER, vertex_source);
    attach(program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(program);
    size_location = glGetUniformLocation(program, "size_points");
    glGenVertexArrays(1, vertex_array.put());
    glGenBuffers(1, vertices.put());
    glGenBuffers(1, indices.put());
    glGenTextures(1, letters.put());
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

void ImguiPainter::upload(ImFontAtlas& fonts) {
    unsigned char* texels = nullptr;
    int width = 0, height = 0;
    fonts.GetTexDataAsRGBA32(&texels, &width, &height);
    const BorrowedState state;
    glBindTexture(GL_TEXTURE_2D, letters);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void ImguiPainter::paint(const ImDrawData& data) const {
    if (data.TotalVtxCount == 0) return;
    const BorrowedState state;
    glUseProgram(program);
    glUniform2f(size_location, data.DisplaySize.x, data.DisplaySize.y);
    glBindTexture(GL_TEXTURE_2D, letters);
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            command.UserCallback ? command.UserCallback(&list, &command) : draw_clipped(command, data);
        }
    }
}
