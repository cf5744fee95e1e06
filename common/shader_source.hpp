// Reading GLSL files: the #version line, #include, and noticing edits. No OpenGL calls here.
#pragma once

#include <string>
#include <vector>

struct ShaderSource {
    std::string name;
    std::string text;                  ///< ready for glShaderSource
    std::vector<std::string> origins;  ///< "file:line" for each line of the text

    /// The compiler's log, with its line numbers turned back into files and lines.
    std::string explain(const std::string& log) const;
};

/// Reads shaders/<name>, and adds the #version line that suits the context. `#include "x.glsl"` looks beside the
/// file and then in shaders/include/, and takes each file once.
ShaderSource read_shader(const std::string& name, const std::string& definitions = "");

/// True once after any file that read_shader has read is saved.
bool shaders_were_edited();
