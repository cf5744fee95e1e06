// The loop that every lesson runs in. Chapter 01 walks through it.
#pragma once

#include "common/lesson.hpp"
#include "common/runner/clock.hpp"
#include "common/runner/controls.hpp"
#include "common/runner/events.hpp"
#include "common/runner/interface.hpp"
#include "common/runner/recorder.hpp"
#include "common/runner/window.hpp"

class Loop {
public:
    Loop(RunFlags run_flags, Options lesson_options, const LessonMaker& make);

    /// Handles events and draws one frame, if one is needed. Returns false when the lesson is over.
    bool tick();
    /// Sleeps until the next frame is due, or for a moment when there is nothing to draw.
    void rest() const;
    /// Saves the recording, prints the report, and returns the exit status.
    int finish();

private:
    friend class Page;  // in a browser, the page shows the panel and has buttons of its own

    void handle_events();
    void draw_frame();
    bool idle() const;

    // The order matters: the lesson is made after the window's context, and destroyed before it.
    RunFlags flags;
    Options options;
    Window window{flags};
    Interface ui{window, options};
    std::unique_ptr<Lesson> lesson;

    Clock clock{flags};
    std::optional<Recorder> recorder;
    RunnerKeys keys{options};
    InputTracker input{options.mouse_effect && mouse_may_be_captured};
    Frame frame;
    int frames_owed = 1;  ///< to be drawn even when paused, because something has changed
    bool inspect = true, quitting = false;
};

/// Calls tick() until it returns false, and returns the exit status. A browser does this in its own way.
int drive(std::unique_ptr<Loop> loop);

/// Changes the flags' defaults to suit the platform.
void adapt_to_platform(RunFlags& flags, const Options& options);
