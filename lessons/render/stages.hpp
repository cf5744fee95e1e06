// A program made of any list of stages, where Program takes only the usual two. Step 16p builds this.
#pragma once

#include <array>

#include "common/error.hpp"
#include "common/program.hpp"
#include "common/shader_source.hpp"

struct ShaderStage {
    GLenum kind;
    std::string name;       ///< under shaders/
    std::string opening{};  ///< lines that go before this stage's own, and before no other's
};

inline Program link_stages(const std::vector<ShaderStage>& stages, const Definitions& definitions = {}) {
    GlProgram program(glCreateProgram());
    std::vector<GlShader> shaders;
    std::array<char, 8192> log{};
    GLint good = GL_FALSE;
    for (const ShaderStage& stage : stages) {
        const ShaderSource source = read_shader(stage.name, definitions.text + stage.opening);
        const char* text = source.text.c_str();
        const GLuint shader = shaders.emplace_back(glCreateShader(stage.kind));
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &good);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        if (!good) throw Error(source.explain(log.data()));
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &good);
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    if (!good) throw Error(stages.back().name + " does not link with the stages before it:\n" + log.data());
    return Program(std::move(program));
}
