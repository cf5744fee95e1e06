#include "common/runner/shader_outline.hpp"

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include "common/runner/glsl_tokens.hpp"

namespace {

using Tokens = std::span<const GlslToken>;
using Variables = ShaderOutline::Variables;

int nesting(const std::string& sign) {
    return (sign == "(" || sign == "[" || sign == "{") - (sign == ")" || sign == "]" || sign == "}");
}

/// Takes one token from the front, or a pair of brackets with all that is between them.
Tokens take_group(Tokens& tokens) {
    std::size_t length = 0;
    for (int depth = 0; length < tokens.size() && (length == 0 || depth > 0);) depth += nesting(tokens[length++].text);
    const Tokens group = tokens.first(length);
    tokens = tokens.subspan(length);
    return group;
}

Tokens inside(Tokens group) {
    return group.size() < 2 ? Tokens() : group.subspan(1, group.size() - 2);
}

/// 0 unless it is a plain decimal number.
int whole_number(const std::string& text) {
    int number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end && !text.starts_with('0') ? number : 0;
}

class Reader {
public:
    Reader(std::string_view text, ShaderOutline& result) : source(text), outline(result) {
        for (const auto& [name, body] : source.macros) {
            for (const GlslToken& token : body) mentions[name].push_back({token.text, false});
        }
        int depth = 0;
        for (const GlslToken& token : source.code) depth += nesting(token.text);
        outline.understood = depth == 0;
        for (Tokens rest = source.code; !rest.empty();) read_statement(rest, nullptr);
        outline.understood &= mentions.contains("main");
        outline.certainly_used = reached_from_main(true);
        outline.perhaps_used = reached_from_main(false);
    }

private:
    /// Reads a function, or a declaration such as `layout(...) flat out vec3 a[2], b;`. `home` is null outside a
    /// struct.
    void read_statement(Tokens& rest, Variables* home) {
        ShaderOutline::Variable variable{.certain = rest[0].certain};
        std::string name;
        Tokens parameters, initialiser;
        bool has_layout = false, is_struct = false, first_name = true, after_brackets = false;
        while (!rest.empty()) {
            const Tokens group = take_group(rest);
            const std::string& word = group[0].text;
            variable.certain &= group[0].certain;
            if (word == "," || word == ";") {
                variable.preset = has_layout || !initialiser.empty();
                if (initialiser.size() == 2) constants.emplace(name, initialiser[1]);
                if (home && !name.empty()) declare(*home, name, variable);
                if (word == ";") return;
                variable.length = 0;
                initialiser = {};
                first_name = false;
            } else if (word == "=" || !initialiser.empty()) {
                initialiser = Tokens(initialiser.empty() ? group.data() : initialiser.data(), rest.data());
                note_mentions("main", {}, group);
            } else if (word == "(") {
                parameters = inside(group);
            } else if (word == "[") {
                variable.length = group.size() == 3 && variable.length == 0 ? length_of(group[1]) : 0;
            } else if (word == "{" && after_brackets) {
                return note_mentions(name, parameters, group);
            } else if (word == "{" && is_struct) {
                for (Tokens members = inside(group); !members.empty();) read_statement(members, &outline.structs[name]);
            } else if (word == "{") {
                home = nullptr;  // a block
            } else if (word == "uniform" || word == "in" || word == "out") {
                home = word == "in" ? &outline.inputs : word == "out" ? &outline.outputs : &outline.uniforms;
            } else {
                has_layout |= word == "layout";
                is_struct |= word == "struct";
                outline.understood &= !source.macros.contains(word);
                if (first_name) variable.type = name;
                name = word;
            }
            after_brackets = word == "(";
        }
    }

    static void declare(Variables& home, const std::string& name, const ShaderOutline::Variable& variable) {
        home.try_emplace(name, variable).first->second.preset |= variable.preset;
    }

    int length_of(const GlslToken& size) const {
        const auto constant = constants.find(size.text);
        const GlslToken& number = constant == constants.end() ? size : constant->second;
        return number.certain ? whole_number(number.text) : 0;
    }

    /// Leaves out members, and names that a parameter or a local variable hides.
    void note_mentions(const std::string& function, Tokens parameters, Tokens body) {
        std::vector<GlslToken>& found = mentions[function];
        std::multimap<std::string, int> locals;  // and how deep in brackets each was declared
        for (const GlslToken& token : parameters) locals.emplace(token.text, 0);
        int depth = 0;
        for (std::size_t i = 0; i < body.size(); ++i) {
            const GlslToken &token = body[i], &before = body[i == 0 ? 0 : i - 1];
            depth += nesting(token.text);
            if (nesting(token.text) < 0) std::erase_if(locals, [&](const auto& local) { return local.second > depth; });
            if (!token.is_name() || before.text == "." || locals.contains(token.text)) continue;
            const bool after_type = i > 0 && before.is_name() && before.text != "return" && before.text != "else" &&
                                    before.text != "do" && !source.macros.contains(before.text);
            if (!after_type) found.push_back(token);
            if (after_type && token.certain) locals.emplace(token.text, depth);
        }
    }

    std::set<std::string> reached_from_main(bool certainly) {
        std::set<std::string> reached;
        for (std::vector<std::string> waiting{"main"}; !waiting.empty();) {
            const std::string function = waiting.back();
            waiting.pop_back();
            for (const GlslToken& token : mentions[function]) {
                if ((token.certain || !certainly) && reached.insert(token.text).second) waiting.push_back(token.text);
            }
        }
        return reached;
    }

    GlslTokens source;
    ShaderOutline& outline;
    std::map<std::string, GlslToken> constants;
    std::map<std::string, std::vector<GlslToken>> mentions;  ///< by each function and macro
};

}  // namespace

ShaderOutline::ShaderOutline(std::string_view text) {
    const Reader reader(text, *this);
}

bool ShaderOutline::may_have_uniform(const std::string& name) const {
    if (!understood) return true;
    const GlslTokens path(name);
    const Variables* home = &uniforms;
    const Variable* variable = nullptr;
    for (Tokens rest = path.code; !rest.empty();) {
        const Tokens group = take_group(rest);
        if (variable && group.size() == 3) {
            if (variable->length > 0 && whole_number(group[1].text) >= variable->length) return false;
        } else if (group[0].text != ".") {
            if (!home || !home->contains(group[0].text)) return false;
            variable = &home->at(group[0].text);
            if (!variable->certain) return true;
            home = structs.contains(variable->type) ? &structs.at(variable->type) : nullptr;
        }
    }
    return variable && !home;  // a struct has no location of its own
}
