// The time that lessons see, and the time that frames take.
#pragma once

#include <chrono>
#include <vector>

#include "common/runner/flags.hpp"
#include "common/runner/frame.hpp"
#include "common/runner/report.hpp"

class Clock {
public:
    explicit Clock(const RunFlags& run_flags) : flags(run_flags) {}

    /// Sets the frame's time and steps: 1/60 s apart under --frames or --record, and by the real clock otherwise.
    void start_frame(Frame& frame);
    /// Under --report, waits for the GPU and notes how long the frame took.
    void end_frame();
    /// What is left of a screen refresh, to sleep through where the driver ignores vsync.
    int spare_milliseconds(int refreshes_per_second) const;
    void report(Report& report) const;

    bool paused = false;
    long long frames_drawn = 0;

private:
    const RunFlags& flags;
    std::chrono::steady_clock::time_point frame_start;
    double first_frame_ms = 0.0;
    std::vector<double> frame_ms;
};
