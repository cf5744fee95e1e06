// Watches every OpenGL call through glad's hooks, and explains the mistakes that OpenGL keeps quiet about.
#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <string>
#include <vector>

struct GlTally {
    long long errors = 0, draw_calls = 0, objects_made = 0, objects_deleted = 0;
};
inline GlTally gl_tally;

/// In a browser, glGetError after every call is too slow, and a query's result cannot be waited for.
inline bool diagnostics_may_wait = true;

void install_diagnostics();

/// Prints a warning the first time that it comes up.
void warn_once(const std::string& message);
/// Lets each warning be printed once more.
void forget_warnings();

/// Draws a frame while checking each draw call's state. If the frame is blank, says what is likely.
void draw_inspected(const std::function<void()>& draw, glm::ivec2 size);

/// While set, this is called just before each draw call.
inline std::function<void()> before_draw_call;

struct ActiveUniform {
    std::string name;
    unsigned type;
};
std::vector<ActiveUniform> active_uniforms(unsigned program);
