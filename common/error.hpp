// The one exception type of the course.
#pragma once

#include <stdexcept>

/// Its message is shown to the user: name the flag or file, give the cause, and say what to do.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};
