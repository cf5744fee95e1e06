// Works out why a frame is blank, or a texture black.
#include <algorithm>
#include <array>

#include "common/framebuffer.hpp"
#include "common/runner/diagnostics.hpp"

namespace {

/// What is wrong with the bound 2D texture, if anything.
std::string texture_fault() {
    if (gl_integer(GL_TEXTURE_BINDING_2D) == 0) return "no texture is bound to its unit";
    if (context.es) return "";  // ES 3.0 cannot be asked about a texture's levels
    const auto level = [](GLint number, GLenum what) {
        GLint value = 0;
        glGetTexLevelParameteriv(GL_TEXTURE_2D, number, what, &value);
        return value;
    };
    if (level(0, GL_TEXTURE_WIDTH) == 0) return "its texture has no picture: call glTexImage2D";
    GLint filter = 0, last_level = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, &last_level);
    const bool needs_mipmaps = filter != GL_NEAREST && filter != GL_LINEAR && last_level > 0 &&
                               std::max(level(0, GL_TEXTURE_WIDTH), level(0, GL_TEXTURE_HEIGHT)) > 1;
    if (!needs_mipmaps || level(1, GL_TEXTURE_WIDTH) > 0) return "";
    return "its texture is incomplete: call glGenerateMipmap, or set GL_TEXTURE_MIN_FILTER to GL_LINEAR";
}

void check_textures(GLuint program) {
    const GLint active_unit = gl_integer(GL_ACTIVE_TEXTURE);
    for (const ActiveUniform& uniform : active_uniforms(program)) {
        if (uniform.type != GL_SAMPLER_2D) continue;
        GLint unit = 0;
        glGetUniformiv(program, glGetUniformLocation(program, uniform.name.c_str()), &unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        if (const std::string fault = texture_fault(); !fault.empty()) {
            warn_once("the sampler '" + uniform.name + "' reads black, because " + fault);
        }
    }
    glActiveTexture(active_unit);
}

/// Returns false, having said why, when the coming draw call cannot draw anything.
bool check_draw_state() {
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    const GLuint program = gl_integer(GL_CURRENT_PROGRAM);
    if (program == 0) {
        warn_once("a draw call has no program: call glUseProgram first");
    } else if (gl_integer(GL_VERTEX_ARRAY_BINDING) == 0) {
        warn_once("a draw call has no vertex array: call glBindVertexArray first");
    } else if (viewport[2] == 0 || viewport[3] == 0) {
        warn_once("a draw call has an empty viewport: give glViewport the frame's size");
    } else {
        check_textures(program);
        return true;
    }
    return false;
}

bool blank(glm::ivec2 size) {
    bind_window(size);
    const Image frame = read_pixels(size);
    return std::ranges::all_of(frame.pixels, [&](glm::u8vec3 pixel) { return pixel == glm::u8vec3(frame.pixels[0]); });
}

/// Draws again with one test held off, to see whether that test is what hides everything.
bool appears_without(GLenum test, const std::function<void()>& draw, glm::ivec2 size) {
    bool was_on = false;
    before_draw_call = [&] {
        was_on |= glIsEnabled(test) == GL_TRUE;
        glDisable(test);
    };
    draw();
    before_draw_call = nullptr;
    if (was_on) glEnable(test);
    return was_on && !blank(size);
}

/// Draws again as the lesson means to, and says whether any pixel is known to have been written.
bool any_samples_pass(const std::function<void()>& draw) {
    if (!diagnostics_may_wait) {
        draw();
        return false;
    }
    GlQuery query;
    glGenQueries(1, query.put());
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
    draw();
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    GLuint passed = GL_FALSE;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &passed);
    return passed != GL_FALSE;
}

}  // namespace

void draw_inspected(const std::function<void()>& draw, glm::ivec2 size) {
    bool drew = false, could_draw = true;
    before_draw_call = [&] {
        drew = true;
        could_draw &= check_draw_state();
    };
    draw();
    before_draw_call = nullptr;
    if (!drew || !could_draw || std::min(size.x, size.y) < 16 || !blank(size)) return;

    const bool culled = appears_without(GL_CULL_FACE, draw, size);
    const bool too_deep = appears_without(GL_DEPTH_TEST, draw, size);
    const bool written = any_samples_pass(draw);
    if (culled) {
        warn_once("the frame is blank: every triangle was culled. Corners must run anticlockwise, seen from the front");
    } else if (too_deep && !written) {
        warn_once("the frame is blank: the depth test hid everything. Is GL_DEPTH_BUFFER_BIT cleared on each frame?");
    } else if (!diagnostics_may_wait) {
        warn_once(
            "the frame is one flat colour. Check the fragment shader's colour, and that the positions lie between -1 "
            "and 1 after division by w");
    } else if (written) {
        warn_once(
            "the frame is one flat colour, though pixels were drawn. Check the fragment shader's colour, and "
            "that glClear comes before the draw call");
    } else {
        warn_once(
            "the frame is blank: no samples passed. Check the vertex count, that the attributes are enabled, "
            "and that the positions lie between -1 and 1 after division by w");
    }
}
