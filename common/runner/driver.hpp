// Finding out what this machine can draw with, and saying so when it is not enough.
#pragma once

#include "common/error.hpp"
#include "common/runner/window.hpp"

/// Starts SDL, and returns whether there is a screen to show a window on.
bool start_video(const RunFlags& flags);

/// Fills in `context` from the current OpenGL context.
void identify_context(const RunFlags& flags);

/// Throws unless the version, depth buffer and size are what was asked for.
void verify_context(const RunFlags& flags, const Window& window);

/// What the driver offers instead of OpenGL 3.3, and what to do about it.
Error no_context_error(const RunFlags& flags);
