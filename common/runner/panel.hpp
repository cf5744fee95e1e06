// Rows of the control panel, for what a setting cannot express: read-outs, buttons, and lists that depend on a file.
#pragma once

#include <string>
#include <vector>

#include "common/runner/options.hpp"

/// Each row that takes input returns true on the frame when the user changes it.
class Panel {
public:
    void text(const std::string& words);
    bool button(const std::string& label, bool beside_the_last = false);
    bool tick_box(const std::string& label, bool& value);
    bool slider(const std::string& label, double& value, Range range, const char* format = "%.4g");
    bool list(const std::string& label, int& chosen, const std::vector<std::string>& names);
    /// True when Return is pressed in it.
    bool field(const std::string& label, std::string& words);

    /// The row that a setting asks for. A value that it refuses is thrown as an Error.
    void row(const Setting& setting);
};
