#include "common/runner/nan_guard.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <regex>
#include <sstream>

#include "common/error.hpp"
#include "common/gl.hpp"

namespace {

constexpr GLuint binding = 7;  // the last that every driver has, so the least likely to be a lesson's
GLuint record = 0;             // it goes with the context
std::vector<std::string> faults = {""};

struct Check {
    std::string name, condition, fault;  // the condition is GLSL, about a vec4 called v
};
const Check a_number{"guard_number", "!any(isnan(v))", "a NaN"};
const Check all_finite{"guard_finite", "!any(isnan(v)) && !any(isinf(v))", "a NaN or an infinity"};
const Check not_negative{"guard_sign", "all(greaterThanEqual(v, vec4(0)))", "a negative number or a NaN"};
const Check within_one{"guard_unit", "all(lessThanEqual(abs(v), vec4(1)))", "a number outside -1 to 1"};
const Check has_length{"guard_length", "dot(v, v) > 0.0", "zero or a NaN"};

const std::map<std::string, const Check*> first_argument_checks = {
    {"pow", &not_negative}, {"sqrt", &not_negative}, {"inversesqrt", &not_negative},
    {"log", &not_negative}, {"log2", &not_negative}, {"asin", &within_one},
    {"acos", &within_one},  {"clamp", &a_number},    {"normalize", &has_length},
};

/// Each check is a function that hands its argument back, and records the first fault of the run.
std::string check_functions() {
    std::ostringstream code;
    code << "layout(std430, binding = " << binding << ") buffer Guard { int guard_fault; };";
    const std::map<std::string, std::string> widened = {
        {"float", "vec4(x)"}, {"vec2", "x.xyxy"}, {"vec3", "x.xyzx"}, {"vec4", "x"}};
    for (const Check* check : {&a_number, &all_finite, &not_negative, &within_one, &has_length}) {
        for (const auto& [type, as_vec4] : widened) {
            code << type << " " << check->name << "(" << type << " x, int fault) { vec4 v = " << as_vec4 << ";"
                 << "if (!(" << check->condition << ") && guard_fault == 0) guard_fault = fault; return x; }";
        }
    }
    for (const char* type : {"int", "ivec2", "ivec3", "ivec4", "uint", "uvec2", "uvec3", "uvec4"}) {
        code << type << " " << a_number.name << "(" << type << " x, int fault) { return x; }";
    }
    return code.str();
}

/// Keeps the message, and returns the end of the call that reports it.
std::string report_as(const std::string& message) {
    faults.push_back(message);
    return ", " + std::to_string(faults.size() - 1) + ")";
}

}  // namespace

void start_nan_guard() {
    if (!std::getenv("COURSE_STOP_ON_NAN") || !context.software || !context.compute) return;
    const GLint no_fault = 0;
    glGenBuffers(1, &record);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, record);
    glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof no_fault, &no_fault, GL_DYNAMIC_READ);
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, 0);
}

ShaderSource with_nan_guard(ShaderSource source) {
    if (!record || !source.name.ends_with(".frag")) return source;

    static const std::regex token(R"(\bout\s+(?:\w+\s+)?(?:float|vec\d)\s+(\w+)\s*;|(\w+)\s*\(|\w+|\s+|.)");
    std::string code;
    std::ostringstream output_checks;
    std::vector<std::string> closers;  // for each open bracket, what must follow its first argument
    std::size_t line = 0;
    int braces = 0;
    bool constant = false;  // a constant's value may call only built-in functions
    for (std::sregex_iterator match(source.text.begin(), source.text.end(), token), end; match != end; ++match) {
        const std::string text = match->str(), output = match->str(1), function = match->str(2);
        if ((text == "," || text == ")") && !closers.empty()) {
            code += std::exchange(closers.back(), "");
            if (text == ")") closers.pop_back();
        }
        code += function == "main" ? "guarded_" + text : text;
        if (text.ends_with('(')) closers.emplace_back();
        if (braces > 0 && !constant && first_argument_checks.contains(function)) {
            const Check& check = *first_argument_checks.at(function);
            code += check.name + "(";
            closers.back() = report_as(source.origins[line] + ": " + function + " was given " + check.fault);
        }
        if (!output.empty()) {  // it may be inside an #if, so a macro says whether it is there
            code += "\n#define guard_has_" + output + "\n#line " + std::to_string(line + 1) + "\n";
            const std::string closer =
                report_as(source.origins[line] + ": '" + output + "' was set to " + all_finite.fault);
            output_checks << "#ifdef guard_has_" << output << "\n"
                          << all_finite.name << "(" << output << closer << ";\n#endif\n";
        }
        braces += (text == "{") - (text == "}");
        constant = text == "const" || (constant && text != ";" && text != "{");
        line += std::ranges::count(text, '\n');
    }
    code.insert(code.find('\n') + 1,
                "#extension GL_ARB_shader_storage_buffer_object : require\n"
                "#extension GL_ARB_shading_language_420pack : require\n" +
                    check_functions() + "\n#line 2\n");
    source.text = code + "void main() { guarded_main();\n" + output_checks.str() + "}\n";
    return source;
}

void stop_on_nan() {
    if (!record) return;
    GLint fault = 0;
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, record);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, sizeof fault, &fault);
    if (fault != 0) throw Error(faults.at(fault) + ", so the picture is left to the driver");
}
