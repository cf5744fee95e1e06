#include "common/runner/glsl_tokens.hpp"

#include <algorithm>
#include <cctype>

namespace {

bool in_word(unsigned char letter) {
    return std::isalnum(letter) || letter == '_';
}

/// Takes one line from the front of the text. A comment or a backslash may carry it over a line ending.
std::vector<GlslToken> take_line(std::string_view& text, bool certain) {
    std::vector<GlslToken> line;
    for (bool continued = false; !text.empty();) {
        std::size_t length = 1;
        const char first = text[0];
        if (text.starts_with("//")) {
            length = text.find('\n');
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size()) + 2;
        } else if (first != '\\' && !std::isspace(static_cast<unsigned char>(first))) {
            if (in_word(first)) length = std::ranges::find_if_not(text, in_word) - text.begin();
            line.push_back({std::string(text.substr(0, length)), certain});
        }
        text.remove_prefix(std::min(length, text.size()));
        if (first == '\n' && !continued) break;
        if (first != '\r') continued = first == '\\';
    }
    return line;
}

}  // namespace

bool GlslToken::is_name() const {
    return in_word(text[0]) && !std::isdigit(static_cast<unsigned char>(text[0]));
}

GlslTokens::GlslTokens(std::string_view text) {
    for (int open_ifs = 0; !text.empty();) {
        const std::vector<GlslToken> line = take_line(text, open_ifs == 0);
        if (line.size() < 2 || line[0].text != "#") {
            code.insert(code.end(), line.begin(), line.end());
        } else if (line[1].text.starts_with("if")) {
            ++open_ifs;
        } else if (line[1].text == "endif") {
            --open_ifs;
        } else if (line[1].text == "define" && line.size() > 2) {
            macros.emplace(line[2].text, std::vector(line.begin() + 3, line.end()));
        }
    }
    for (GlslToken& token : code) {
        if (macros.count(token.text) != 1) continue;
        const std::vector<GlslToken>& body = macros.find(token.text)->second;
        if (body.size() == 1 && body[0].certain) token.text = body[0].text;
    }
}
