// The command line.
#pragma once

#include "common/runner/options.hpp"

/// The flags that every lesson has.
struct RunFlags {
    enum class Quality { low, high, automatic };
    struct Size {
        glm::ivec2 pixels{1280, 720};
        static Size parse(const std::string& text);
        std::string text() const;
    };

    std::string program_name;
    Size size;
    std::optional<int> frames;
    double start_seconds = 0.0;
    glm::dvec2 mouse_drag{0.0};
    Quality quality = Quality::automatic;
    Path screenshot, record;
    bool headless = false, report = false, gles = false;
};

/// Fills in the common flags and the lesson's settings. Returns false when --help was all that was wanted.
bool parse_flags(int argc, char** argv, RunFlags& flags, Options& options);
