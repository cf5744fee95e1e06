// GLSL as a list of words and signs, with its macros set aside.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

struct GlslToken {
    std::string text;
    bool certain = true;  ///< it is under no #if

    bool is_name() const;
};

struct GlslTokens {
    /// A macro that is one word, and has one definition, is replaced by that word.
    explicit GlslTokens(std::string_view text);

    std::vector<GlslToken> code;
    std::multimap<std::string, std::vector<GlslToken>> macros;
};
