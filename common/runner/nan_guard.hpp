// Stops a run in which a fragment shader made a NaN, which one driver shows as black and another as anything at all.
// It is on when COURSE_STOP_ON_NAN is set and a software renderer has OpenGL 4.3, as in the snapshot tests.
#pragma once

#include "common/shader_source.hpp"

/// Makes the buffer in which shaders record a fault. Call it once there is a context.
void start_nan_guard();

/// Has a fragment shader check its outputs, and what it passes to pow, sqrt and the like: by the time a colour is
/// written, a clamp has often hidden the NaN. Any other source comes back as it is.
ShaderSource with_nan_guard(ShaderSource source);

/// Throws, naming the file and line, if a check has failed.
void stop_on_nan();
