#include "common/runner/diagnostics.hpp"

#include <array>
#include <cstdarg>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string_view>

#include "common/gl.hpp"
#include "common/runner/shader_checks.hpp"

namespace {

std::set<std::string> said;

const char* error_text(GLenum error) {
    switch (error) {
        case GL_INVALID_ENUM:
            return "GL_INVALID_ENUM: one of its GL_ constants is not allowed there";
        case GL_INVALID_VALUE:
            return "GL_INVALID_VALUE: one of its numbers is out of range";
        case GL_INVALID_OPERATION:
            return "GL_INVALID_OPERATION: it does not suit what is bound or in use, or the uniform's type";
        case GL_INVALID_FRAMEBUFFER_OPERATION:
            return "GL_INVALID_FRAMEBUFFER_OPERATION: the bound framebuffer is incomplete";
        case GL_OUT_OF_MEMORY:
            return "GL_OUT_OF_MEMORY: the GPU has no room for it";
        default:
            return "an error that OpenGL 3.3 does not list";
    }
}

bool is_draw(std::string_view call) {
    return call.starts_with("glDrawArrays") || call.starts_with("glDrawElements");
}

/// What the driver has against the program in use, such as samplers of two types that share a texture unit.
std::string objection_to_program() {
    GLint program = 0, valid = GL_TRUE;
    glad_glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    if (program == 0) return "";
    glad_glValidateProgram(program);
    glad_glGetProgramiv(program, GL_VALIDATE_STATUS, &valid);
    std::array<char, 1024> log{};
    glad_glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return valid || log[0] == 0 ? "" : std::string(". The driver says: ") + log.data();
}

void before_call(const char* name, GLADapiproc function, int, ...) {
    if (!function) {  // calling it would crash, and an exception cannot pass through glad's C code
        std::cerr << "error: " << name << " is not in this context (" << context.renderer
                  << "); keep to what OpenGL 3.3 and ES 3.0 share" << std::endl;
        std::_Exit(1);
    }
    const std::string_view call = name;
    if (is_draw(call)) {
        ++gl_tally.draw_calls;
        if (before_draw_call) before_draw_call();
        on_program_run();
    } else if (call.starts_with("glDispatchCompute")) {
        on_program_run();
    }
}

void after_call(void* result, const char* name, GLADapiproc, int argument_count, ...) {
    const std::string_view call = name;
    if (const GLenum error = diagnostics_may_wait ? glad_glGetError() : GL_NO_ERROR; error != GL_NO_ERROR) {
        ++gl_tally.errors;
        warn_once(std::string(call) + " failed with " + error_text(error) +
                  (is_draw(call) ? objection_to_program() : ""));
        return;
    }
    std::va_list arguments;
    va_start(arguments, argument_count);
    if (call.starts_with("glUniform") && call != "glUniformBlockBinding") {
        on_uniform_set(0, va_arg(arguments, GLint));
    } else if (call.starts_with("glProgramUniform")) {
        const GLuint program = va_arg(arguments, GLuint);
        on_uniform_set(program, va_arg(arguments, GLint));
    } else if (call == "glGetUniformLocation") {
        const GLuint program = va_arg(arguments, GLuint);
        on_uniform_located(program, va_arg(arguments, const char*), *static_cast<GLint*>(result));
    } else if (call == "glUseProgram") {
        on_program_used(va_arg(arguments, GLuint));
    } else if (call == "glLinkProgram") {
        on_program_linked(va_arg(arguments, GLuint));
    } else if (call == "glDeleteProgram") {
        on_program_deleted(va_arg(arguments, GLuint));
        ++gl_tally.objects_deleted;
    } else if (call.starts_with("glCreate") || (call.starts_with("glGen") && call.ends_with('s'))) {
        gl_tally.objects_made += call.ends_with('s') ? va_arg(arguments, GLsizei) : 1;
    } else if (call.starts_with("glDelete") && call != "glDeleteSync") {
        gl_tally.objects_deleted += call.ends_with('s') ? va_arg(arguments, GLsizei) : 1;
    }
    va_end(arguments);
}

}  // namespace

void install_diagnostics() {
    gladSetGLPreCallback(before_call);
    gladSetGLPostCallback(after_call);
}

void warn_once(const std::string& message) {
    if (said.insert(message).second) std::cerr << "warning: " << message << std::endl;
}

void forget_warnings() {
    said.clear();
}

std::vector<ActiveUniform> active_uniforms(unsigned program) {
    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    std::vector<ActiveUniform> uniforms;
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 256> name{};
        GLint length = 0;
        GLenum type = 0;
        glGetActiveUniform(program, i, name.size(), nullptr, &length, &type, name.data());
        // A block's members have no location, and nor have some that Chromium lists though they are optimised out.
        if (glad_glGetUniformLocation(program, name.data()) >= 0) uniforms.push_back({name.data(), type});
    }
    return uniforms;
}
