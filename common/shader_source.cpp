#include "common/shader_source.hpp"

#include <algorithm>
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

fs::file_time_type saved_at(const Path& path) {
    std::error_code missing;  // editors that save by renaming leave a short gap
    return fs::last_write_time(path, missing);
}

std::string version_lines(const std::string& name) {
    if (name.ends_with(".comp")) return "#version 430 core\n";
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
                throw Error(origin + ": write this as #include \"name.glsl\"");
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
    return with_nan_guard(std::move(source));
}

std::string ShaderSource::explain(const std::string& log) const {
    // Mesa writes 0:12(3), NVIDIA writes 0(12), and the rest write ERROR: 0:12.
    static const std::regex place(R"(^(ERROR: |WARNING: )?\d+[:(](\d{1,9})(?:\(\d+\)|\))? ?: ?)");
    std::string explained = name + " does not compile:";
    std::istringstream lines(log);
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
