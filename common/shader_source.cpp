#include "common/shader_source.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/gl.hpp"
#include "common/runner/nan_guard.hpp"

namespace fs = std::filesystem;

namespace {

std::map<Path, fs::file_time_type> watched;
std::map<std::size_t, std::string> names_by_hash;

fs::file_time_type saved_at(const Path& path) {
    std::error_code missing;  // editors that save by renaming leave a short gap
    return fs::last_write_time(path, missing);
}

std::string version_lines(const std::string& name) {
    if (name.ends_with(".comp")) return "#version 430 core\n";
    if (name.ends_with(".tesc") || name.ends_with(".tese")) return "#version 400 core\n";
    if (!context.es) return "#version 330 core\n";
    std::string lines = "#version 300 es\n";
    for (const char* type : {"float", "int", "sampler2D", "isampler2D", "usampler2D", "sampler3D", "samplerCube",
                             "sampler2DArray", "sampler2DShadow", "samplerCubeShadow", "sampler2DArrayShadow"}) {
        lines += std::string("precision highp ") + type + "; ";
    }
    return lines + "\n";
}

/// The same lines without comments, so that a commented-out #include is not followed.
std::string without_comments(std::string_view text, const Path& path) {
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        if (text.substr(at, 2) == "//") {
            at = text.find('\n', at);
        } else if (text.substr(at, 2) == "/*") {
            const std::size_t end = text.find("*/", at + 2);
            if (end == std::string::npos) {
                const auto line = 1 + std::count(code.begin(), code.end(), '\n');
                throw Error(to_text(path) + ":" + std::to_string(line) + ": this /* comment has no */");
            }
            code += ' ' + std::string(std::count(&text[at], &text[end], '\n'), '\n');
            at = end + 2;
        } else if (const char letter = text[at++]; letter != '\r') {
            code += letter;
        }
    }
    return code;
}

/// Names the first character that GLSL cannot read. Text copied from a web page or a PDF is full of them.
std::string foreign_character(std::string_view line) {
    // In UTF-8 a run of neighbouring characters sorts together.
    struct Kind {
        std::u8string_view first, last;
        const char* advice;
    };
    constexpr auto space = "a no-break or other special space, which looks like a plain one: type the spaces again";
    constexpr auto invisible = "an invisible zero-width character: type the line again";
    constexpr auto dash = "a typographic minus sign or dash: type - instead";
    constexpr auto quote = "a curly quotation mark: type \" instead";
    static constexpr std::array<Kind, 12> kinds{{{u8"\u00A0", u8"\u00A0", space},
                                                 {u8"\u2000", u8"\u200A", space},
                                                 {u8"\u202F", u8"\u202F", space},
                                                 {u8"\u3000", u8"\u3000", space},
                                                 {u8"\u00AD", u8"\u00AD", invisible},
                                                 {u8"\u200B", u8"\u200F", invisible},
                                                 {u8"\u2060", u8"\u2064", invisible},
                                                 {u8"\uFEFF", u8"\uFEFF", invisible},
                                                 {u8"\u2010", u8"\u2015", dash},
                                                 {u8"\u2212", u8"\u2212", dash},
                                                 {u8"\u2018", u8"\u201F", quote},
                                                 {u8"\u00D7", u8"\u00D7", "a multiplication sign: type * instead"}}};
    const auto start = std::ranges::find_if(line, [](unsigned char byte) { return byte > 127; });
    if (start == line.end()) return "";
    const auto end = std::find_if(start + 1, line.end(), [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
    const std::u8string character(start, end);
    const std::string column = "column " + std::to_string(start - line.begin() + 1) + " has ";
    for (const Kind& kind : kinds) {
        if (kind.first <= character && character <= kind.last) return column + kind.advice;
    }
    return column + "'" + std::string(start, end) + "', but outside comments GLSL takes only ASCII";
}

/// The name, among the course's files, of what an #include asks for.
Path resolve_include(const Path& including, const Path& included, const std::string& origin) {
    Path lesson = including.parent_path().lexically_normal();
    while (lesson.has_relative_path() && lesson.parent_path() != "shaders") lesson = lesson.parent_path();
    std::string problem;
    for (Path name : {including.parent_path() / included, lesson / included, "shaders/include" / included}) {
        try {
            find_data(name);
            return name;
        } catch (const Error& error) {
            problem = error.what();
        }
    }
    throw Error(origin + ": " + problem);
}

void append_file(ShaderSource& source, const Path& name, std::set<Path>& seen) {
    const Path path = find_data(name);
    if (!seen.insert(fs::weakly_canonical(path)).second) return;
    watched[path] = saved_at(path);
    std::string text = read_file(path, 4);
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';  // GLSL counts a lone carriage return as a new line
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (text.find('\0') != std::string::npos) throw Error(to_text(path) + " is not UTF-8 text; save it as UTF-8");

    std::istringstream lines(without_comments(text, path));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string origin = to_text(path) + ":" + std::to_string(++number);
        std::istringstream words(line);
        char hash = 0;
        std::string directive;
        words >> hash >> std::ws;
        while (hash == '#' && std::isalpha(words.peek())) directive += static_cast<char>(words.get());
        if (directive == "include") {
            std::string included;
            if ((words >> std::ws).peek() != '"' || !(words >> std::quoted(included))) {
                const std::string cause = foreign_character(line);
                throw Error(origin + ": write this as #include \"name.glsl\"" + (cause.empty() ? "" : "; " + cause));
            }
            append_file(source, resolve_include(name, to_path(included), origin), seen);
        } else if (directive != "version") {
            source.text += line + '\n';
            source.origins.push_back(origin);
        }
    }
}

}  // namespace

ShaderSource read_shader(const std::string& name, const std::string& definitions) {
    ShaderSource source{name, version_lines(name) + definitions, {}};
    source.origins.resize(std::count(source.text.begin(), source.text.end(), '\n'), name + ":1");
    std::set<Path> seen;
    append_file(source, "shaders" / to_path(name), seen);
    source = with_nan_guard(std::move(source));
    names_by_hash[std::hash<std::string>()(source.text)] = name;
    return source;
}

std::optional<std::string> name_of_shader(const std::string& text) {
    const auto found = names_by_hash.find(std::hash<std::string>()(text));
    return found == names_by_hash.end() ? std::nullopt : std::optional(found->second);
}

std::string ShaderSource::explain(const std::string& log) const {
    // Mesa writes 0:12(3), NVIDIA writes 0(12), and the rest write ERROR: 0:12.
    static const std::regex place(R"(^(ERROR: |WARNING: )?\d+[:(](\d{1,9})(?:\(\d+\)|\))? ?: ?)");
    std::string explained = name + " does not compile:";
    std::istringstream code(text), lines(log);
    for (const std::string& origin : origins) {
        std::string line;
        std::getline(code, line);
        if (const std::string cause = foreign_character(line); !cause.empty()) {
            explained.append('\n' + origin).append(": " + cause);
        }
    }
    for (std::string line; std::getline(lines, line);) {
        if (std::smatch match; std::regex_search(line, match, place)) {
            const std::size_t number = std::clamp<std::size_t>(std::stoul(match[2]), 1, origins.size());
            line = origins[number - 1] + ": " + match[1].str() + match.suffix().str();
        }
        if (!line.empty()) explained += '\n' + line;
    }
    return explained;
}

bool shaders_were_edited() {
    bool edited = false;
    for (auto& [path, last_seen] : watched) {
        const fs::file_time_type now = saved_at(path);
        edited |= std::exchange(last_seen, now) != now;
    }
    return edited;
}
