#include "common/program.hpp"

#include <array>

#include "common/error.hpp"
#include "common/shader_source.hpp"

namespace {

using Log = std::array<char, 8192>;

GlShader compile(GLenum stage, const std::string& name, const Definitions& definitions) {
    const ShaderSource source = read_shader(name, definitions.text);
    const char* text = source.text.c_str();
    GlShader shader(glCreateShader(stage));
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) return shader;
    Log log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error(source.explain(log.data()));
}

}  // namespace

Program::Program(const std::string& vertex, const std::string& fragment, const std::vector<const char*>& captured,
                 const Definitions& definitions)
    : program(glCreateProgram()) {
    const GlShader vertex_shader = compile(GL_VERTEX_SHADER, vertex, definitions);
    const GlShader fragment_shader = compile(GL_FRAGMENT_SHADER, fragment, definitions);
    glAttachShader(program, vertex_shader);
    glAttachShader(program, fragment_shader);
    if (!captured.empty()) {
        glTransformFeedbackVaryings(program, static_cast<GLsizei>(captured.size()), captured.data(),
                                    GL_INTERLEAVED_ATTRIBS);
    }
    link(vertex + " with " + fragment);
}

Program::Program(const std::string& compute, const Definitions& definitions) : program(glCreateProgram()) {
    const GlShader shader = compile(GL_COMPUTE_SHADER, compute, definitions);
    glAttachShader(program, shader);
    link(compute);
}

void Program::link(const std::string& description) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return;
    Log log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    throw Error(description + " does not link:\n" + log.data());
}

GLint Program::location(const std::string& uniform) {
    const auto [entry, is_new] = locations.try_emplace(uniform);
    if (is_new) entry->second = glGetUniformLocation(program, uniform.c_str());
    return entry->second;
}

void Program::bind(const std::string& sampler, GLuint texture, GLenum target) {
    const int unit = units.try_emplace(sampler, static_cast<int>(units.size())).first->second;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    set(sampler, unit);
}
