// Reading GLSL files: the #version line, #include, and noticing edits. No OpenGL calls here.
#pragma once

#include <optional>
#include <string>
#include <vector>

struct ShaderSource {
    std::string name;
    std::string text;                  ///< ready for glShaderSource
    std::vector<std::string> origins;  ///< "file:line" for each line of the text

    /// The compiler's log, with its line numbers turned back into files and lines, and any pasted character named.
    std::string explain(const std::string& log) const;
};

/// Reads shaders/<name>, and adds the #version line that suits the context. `#include "x.glsl"` looks beside the
/// file, then in the lesson's folder, shaders/NN_name/, then in shaders/include/, and takes each file once.
ShaderSource read_shader(const std::string& name, const std::string& definitions = "");

/// The name for which read_shader gave this text, if it did.
std::optional<std::string> name_of_shader(const std::string& text);

/// True once after any file that read_shader has read is saved.
bool shaders_were_edited();
