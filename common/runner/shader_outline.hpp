// What a shader's text declares and uses, which unlike the compiled program is the same on every driver. No OpenGL
// here.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

/// #if is not worked out: every branch is read, and what stands in one is marked as uncertain.
struct ShaderOutline {
    struct Variable {
        std::string type;
        int length = 0;        ///< of an array, where that is plain to see
        bool preset = false;   ///< it has an initialiser or a layout
        bool certain = false;  ///< it is under no #if
    };
    using Variables = std::map<std::string, Variable>;

    explicit ShaderOutline(std::string_view text);

    /// Whether glGetUniformLocation could find this name, such as "lights[2].colour", if nothing were optimised out.
    bool may_have_uniform(const std::string& name) const;

    Variables uniforms, inputs, outputs;  ///< the members of blocks are left out
    std::map<std::string, Variables> structs;
    std::set<std::string> certainly_used, perhaps_used;  ///< global names in main and in what it calls
    bool understood = true;                              ///< false if macros or #if may have hidden a declaration
};
