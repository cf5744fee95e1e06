#include "common/runner/shader_checks.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "common/runner/diagnostics.hpp"
#include "common/runner/shader_outline.hpp"
#include "common/shader_source.hpp"

namespace {

struct Stage {
    GLint kind;
    std::string name;
    ShaderOutline outline;
};

struct Linked {
    std::vector<Stage> stages;
    std::map<GLint, std::string> located;  ///< a struct or an array goes by the name of the whole
    std::set<std::string> set;
    std::set<std::string> active;  ///< filled in when it first runs, and emptied when it has been checked
    bool has_run = false;

    const Stage* stage(GLint kind) const {
        const auto found = std::ranges::find(stages, kind, &Stage::kind);
        return found == stages.end() ? nullptr : &*found;
    }
};

std::map<GLuint, Linked> programs;
GLuint in_use = 0;

Linked* record_of(GLuint program) {
    const auto found = programs.find(program);
    return found == programs.end() ? nullptr : &found->second;
}

std::string whole_variable(const std::string& name) {
    return name.substr(0, name.find_first_of(".["));
}

Stage read_stage(GLuint shader) {
    GLint kind = 0, length = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &kind);
    glGetShaderiv(shader, GL_SHADER_SOURCE_LENGTH, &length);
    std::string text(length + 1, '\0');
    glGetShaderSource(shader, length + 1, &length, text.data());
    text.resize(length);
    const char* unnamed = kind == GL_VERTEX_SHADER     ? "the vertex shader"
                          : kind == GL_FRAGMENT_SHADER ? "the fragment shader"
                                                       : "a shader";
    return {kind, name_of_shader(text).value_or(unnamed), ShaderOutline(text)};
}

void warn_never_written(const Stage& stage, const std::string& output) {
    warn_once(stage.name + " never writes its output '" + output +
              "'. Assign to it in main, with no type before its name: that would make a new variable");
}

void check_inputs(const Stage& vertex, const Stage& fragment) {
    for (const auto& [name, input] : fragment.outline.inputs) {
        if (!input.certain || input.preset || !fragment.outline.certainly_used.contains(name)) continue;
        if (!vertex.outline.outputs.contains(name)) {
            std::string outputs;
            for (const auto& output : vertex.outline.outputs) outputs += " " + output.first;
            warn_once(fragment.name + " reads the input '" + name + "', but " + vertex.name +
                      " has no `out` of that name. Its outputs:" + (outputs.empty() ? " none" : outputs));
        } else if (!vertex.outline.perhaps_used.contains(name)) {
            warn_never_written(vertex, name);
        }
    }
}

/// False in a pass that is only for depth.
bool colour_is_kept() {
    std::array<GLboolean, 4> mask{};
    glGetBooleanv(GL_COLOR_WRITEMASK, mask.data());
    const GLint buffer = gl_integer(GL_DRAW_BUFFER0);
    if (std::ranges::count(mask, GL_TRUE) == 0 || buffer == GL_NONE) return false;
    if (gl_integer(GL_DRAW_FRAMEBUFFER_BINDING) == 0) return true;
    GLint attached = GL_NONE;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, buffer, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
                                          &attached);
    return attached != GL_NONE;
}

void check_outputs(const Stage& vertex, const Stage& fragment) {
    if (!vertex.outline.perhaps_used.contains("gl_Position")) warn_never_written(vertex, "gl_Position");
    for (const auto& [name, output] : fragment.outline.outputs) {
        if (output.certain && !fragment.outline.perhaps_used.contains(name) && colour_is_kept()) {
            warn_never_written(fragment, name);
        }
    }
}

void check_uniforms(Linked& program) {
    std::map<std::string, const Stage*> unset;
    std::set<std::string> samplers;
    for (const std::string& name : std::exchange(program.active, {})) {
        bool has_value = program.set.contains(name);
        for (const Stage& stage : program.stages) {
            const auto uniform = stage.outline.uniforms.find(name);
            if (uniform == stage.outline.uniforms.end()) continue;
            has_value |= uniform->second.preset;
            if (stage.outline.certainly_used.contains(name)) unset[name] = &stage;
            const std::string& type = uniform->second.type;
            if (type.find("sampler") <= 1 || type.find("image") <= 1) samplers.insert(name);
        }
        if (has_value) unset.erase(name);
    }
    // One sampler may be left on unit 0, but not all of several.
    const bool samplers_share =
        samplers.size() > 1 && std::ranges::all_of(samplers, [&](const auto& name) { return unset.contains(name); });
    for (const auto& [name, stage] : unset) {
        const bool sampler = samplers.contains(name);
        if (sampler && !samplers_share) continue;
        warn_once("nothing sets the uniform '" + name + "' of " + stage->name + ", so it " +
                  (sampler ? "shares unit 0 with the other samplers" : "is zero") +
                  ". Set it while the program is in use" +
                  (sampler ? "" : ", or declare it as `in` if it comes from the vertices"));
    }
}

}  // namespace

void on_program_linked(GLuint program) {
    std::array<GLuint, 16> shaders{};
    GLsizei count = 0;
    glGetAttachedShaders(program, shaders.size(), &count, shaders.data());
    Linked& linked = programs[program] = {};
    // Emscripten forgets a shader as soon as it is deleted, though it is still attached.
    if (!std::all_of(shaders.begin(), shaders.begin() + count, glIsShader)) count = 0;
    for (GLsizei i = 0; i < count; ++i) linked.stages.push_back(read_stage(shaders[i]));
}

void on_program_used(GLuint program) {
    in_use = program;
}

void on_program_deleted(GLuint program) {
    if (Linked* linked = record_of(program)) check_uniforms(*linked);
    programs.erase(program);
}

void on_uniform_located(GLuint program, const char* name, GLint location) {
    Linked* linked = record_of(program);
    if (!linked) return;
    if (location != -1) {
        linked->located.try_emplace(location, whole_variable(name));
        return;
    }
    // Drivers differ in what they optimise out, so only the text can say that a name is wrong.
    std::set<std::string> declared;
    for (const Stage& stage : linked->stages) {
        if (stage.outline.may_have_uniform(name)) return;
        for (const auto& uniform : stage.outline.uniforms) declared.insert(uniform.first);
    }
    std::string listed;
    for (const std::string& uniform : declared) listed += " " + uniform;
    warn_once("the program has no uniform '" + std::string(name) +
              "': check its spelling. Its uniforms:" + (listed.empty() ? " none" : listed));
}

void on_uniform_set(GLuint program, GLint location) {
    Linked* linked = record_of(program == 0 ? in_use : program);
    if (!linked || (linked->has_run && linked->active.empty())) return;
    if (const auto name = linked->located.find(location); name != linked->located.end())
        linked->set.insert(name->second);
}

void on_program_run() {
    Linked* linked = record_of(in_use);
    if (!linked || std::exchange(linked->has_run, true)) return;
    if (!std::ranges::all_of(linked->stages, [](const Stage& stage) { return stage.outline.understood; })) return;
    for (const ActiveUniform& uniform : active_uniforms(in_use)) linked->active.insert(whole_variable(uniform.name));
    const Stage *vertex = linked->stage(GL_VERTEX_SHADER), *fragment = linked->stage(GL_FRAGMENT_SHADER);
    if (linked->stages.size() != 2 || !vertex || !fragment || glIsEnabled(GL_RASTERIZER_DISCARD)) return;
    check_inputs(*vertex, *fragment);
    check_outputs(*vertex, *fragment);
}

void warn_of_unset_uniforms() {
    for (auto& program : programs) check_uniforms(program.second);
}
