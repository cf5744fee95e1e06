// Which keys are the runner's, once a program has claimed its own, and the list that says so.
#pragma once

#include "common/runner/options.hpp"

/// SDL's name for the key that does each job. It is empty if the program has claimed the spare key as well.
struct RunnerKeys {
    explicit RunnerKeys(const Options& options);
    std::string pause, screenshot, panel, quit;
};

/// A page in a browser keeps the mouse, so there it is dragged.
inline bool mouse_may_be_captured = true;

/// The table of keys and mouse actions.
std::string controls_text(const Options& options);
