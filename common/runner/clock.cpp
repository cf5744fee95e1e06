#include "common/runner/clock.hpp"

#include <algorithm>

#include "common/gl.hpp"

namespace {

using std::chrono::steady_clock;

const steady_clock::time_point program_start = steady_clock::now();
constexpr double longest_step_seconds = 0.25;  // after a stall or a sleep, carry on rather than leap

double milliseconds_since(steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(steady_clock::now() - start).count();
}

}  // namespace

void Clock::start_frame(Frame& frame) {
    double step = std::min(milliseconds_since(frame_start) / 1000.0, longest_step_seconds);
    if (flags.frames || !flags.record.empty()) step = 1.0 / 60.0;
    if (frames_drawn == 0) step = 0.0;
    frame_start = steady_clock::now();
    frame.real_step = static_cast<float>(step);
    frame.step = paused ? 0.0f : frame.real_step;
    const bool counted = flags.frames || frames_drawn == 0;
    frame.time = counted ? flags.start_seconds + static_cast<double>(frames_drawn) / 60.0 : frame.time + frame.step;
}

void Clock::end_frame() {
    if (flags.report) {
        glFinish();
        if (frames_drawn == 0) first_frame_ms = milliseconds_since(program_start);
        frame_ms.push_back(milliseconds_since(frame_start));
    }
    ++frames_drawn;
}

int Clock::spare_milliseconds(int refreshes_per_second) const {
    return std::max(0, static_cast<int>(1000.0 / refreshes_per_second - milliseconds_since(frame_start)));
}

void Clock::report(Report& report) const {
    std::vector<double> sorted = frame_ms;
    std::ranges::sort(sorted);
    report.set("frames", frames_drawn);
    report.set("first_frame_ms", first_frame_ms);
    report.set("frame_ms", sorted.empty() ? 0.0 : sorted[(sorted.size() - 1) / 2]);
}
