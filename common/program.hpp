// A compiled and linked set of shaders. Lesson 02 makes the same calls by hand.
#pragma once

#include <glm/glm.hpp>
#include <map>
#include <string>
#include <vector>

#include "common/gl.hpp"

/// Whole lines, such as "#define STEPS 4\n", that go before a shader's own: for a choice too costly for a uniform.
struct Definitions {
    std::string text;
};

class Program {
public:
    Program() = default;
    /// Names are under shaders/. `captured` lists the outputs that transform feedback records, interleaved.
    Program(const std::string& vertex, const std::string& fragment, const std::vector<const char*>& captured = {},
            const Definitions& definitions = {});
    /// A compute shader, which needs `context.compute`.
    explicit Program(const std::string& compute, const Definitions& definitions = {});
    /// Takes over a program that is linked already.
    explicit Program(GlProgram linked) : program(std::move(linked)) {}

    void use() const { glUseProgram(program); }
    GLuint name() const { return program; }

    // These set a uniform of the program, which must be in use.
    void set(const std::string& uniform, int value) { glUniform1i(location(uniform), value); }
    void set(const std::string& uniform, unsigned value) { glUniform1ui(location(uniform), value); }
    void set(const std::string& uniform, float value) { glUniform1f(location(uniform), value); }
    void set(const std::string& uniform, glm::ivec2 value) { glUniform2iv(location(uniform), 1, &value.x); }
    void set(const std::string& uniform, glm::vec2 value) { glUniform2fv(location(uniform), 1, &value.x); }
    void set(const std::string& uniform, glm::vec3 value) { glUniform3fv(location(uniform), 1, &value.x); }
    void set(const std::string& uniform, glm::vec4 value) { glUniform4fv(location(uniform), 1, &value.x); }
    void set(const std::string& uniform, const glm::mat3& value) {
        glUniformMatrix3fv(location(uniform), 1, GL_FALSE, &value[0].x);
    }
    void set(const std::string& uniform, const glm::mat4& value) {
        glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
    }

    /// Binds the texture to a unit that is kept for this sampler uniform.
    void bind(const std::string& sampler, GLuint texture, GLenum target = GL_TEXTURE_2D);

    GLint location(const std::string& uniform);

private:
    void link(const std::string& description);

    GlProgram program;
    std::map<std::string, GLint> locations;
    std::map<std::string, int> units;
};
