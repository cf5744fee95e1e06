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

Path find_include(const Path& including, const Path& name, const std::string& origin) {
    try {
        return find_data(including.parent_path() / name);
    } catch (const Error&) {
        try {
            return find_data("shaders/include" / name);
        } catch (const Error& error) {
            throw Error(origin + ": " + error.what());
        }
    }
}

/// `name` is where the file stands among the shaders, and `path` is where it was found.
void append_file(ShaderSource& source, const Path& name, const Path& path, std::set<Path>& seen) {
    if (!seen.insert(fs::weakly_canonical(path)).second) return;
    watched[path] = saved_at(path);
    std::string text = read_file(path, 4);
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
            const Path found = find_include(name, to_path(included), origin);
            append_file(source, name.parent_path() / to_path(included), found, seen);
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
    const Path among_shaders = "shaders" / to_path(name);
    std::set<Path> seen;
    append_file(source, among_shaders, find_data(among_shaders), seen);
    return source;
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
