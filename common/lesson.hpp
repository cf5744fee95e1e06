// What a lesson is, and how to run one. Only `draw` is required.
#pragma once

#include <functional>
#include <memory>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/gl.hpp"
#include "common/runner/frame.hpp"
#include "common/runner/options.hpp"
#include "common/runner/overlay.hpp"
#include "common/runner/panel.hpp"
#include "common/runner/report.hpp"

/// A lesson is made after the OpenGL context and destroyed before it, so its members may be OpenGL objects.
class Lesson {
public:
    virtual ~Lesson() = default;

    /// Called at the start and whenever a shader is saved. Build first, then swap: a throw keeps what was there.
    virtual void load_shaders() {}
    /// Input and motion.
    virtual void update(const Frame&) {}
    virtual void draw(const Frame&) = 0;
    /// Labels and legends, which are part of the picture.
    virtual void annotate(const Frame&, Overlay&) const {}
    /// Rows of the control panel, beyond those that the settings give.
    virtual void add_rows(Panel&) {}
    /// A file dropped on the window. A throw keeps the old one.
    virtual void open(const Path& path) { throw Error("this lesson opens no files, so it ignores " + to_text(path)); }
    /// The lesson's own keys in --report.
    virtual void report(Report&) const {}
    /// True while frames are needed even when paused: for a camera in flight, say.
    virtual bool busy() const { return false; }
};

struct NoSettings {
    static void describe(Options&) {}
};

using LessonMaker = std::function<std::unique_ptr<Lesson>()>;

/// Reads the flags, opens the window, and draws until it is closed. Returns the exit status.
int run_lesson(int argc, char** argv, const std::function<void(Options&)>& describe, const LessonMaker& make);

template <class YourLesson, class Settings = NoSettings>
int run(int argc, char** argv) {
    static Settings settings;  // in a browser, frames go on after main returns
    const auto make = []() -> std::unique_ptr<Lesson> {
        if constexpr (std::is_constructible_v<YourLesson, Settings&>) {
            return std::make_unique<YourLesson>(settings);
        } else {
            return std::make_unique<YourLesson>();
        }
    };
    return run_lesson(
        argc, argv, [](Options& options) { settings.describe(options); }, make);
}
