// Shares the tracing out between frames, so that none takes long.
#pragma once

#include "common/runner/frame.hpp"
#include "lessons/20_path_tracer/accumulator.hpp"

class Pace {
public:
    void restart(glm::ivec2 size) {
        full.restart(size);
        is_new = true;
    }

    /// For at most `samples` in each pixel. Under --frames, where no one is waiting, it is exactly that many.
    void plan(const Frame& frame, int samples) {
        constexpr float wanted_seconds = 0.05f, fewest_paths = 8000.0f;
        const glm::vec2 size(frame.size);
        const float most_paths = size.x * size.y * static_cast<float>(samples);
        paths *= std::min(wanted_seconds / std::max(frame.real_step, 1e-3f), 1.25f);
        paths = std::min(std::max(paths, fewest_paths), most_paths);
        const bool all = context.repeatable || paths == most_paths;
        rows = all ? samples * frame.size.y : static_cast<int>(paths / size.x) + 1;
        sketching = std::exchange(is_new, false) && rows < frame.size.y;
        if (sketching) sketch.restart(glm::ceil(size / std::ceil(std::sqrt(size.x * size.y / paths))));
    }

    void trace(Program& program) {
        sketching ? sketch.add_rows(program, sketch.mean().size().y) : full.add_rows(program, rows);
    }

    const Texture& mean() const { return full.samples() > 0 ? full.mean() : sketch.mean(); }
    int samples() const { return full.samples(); }

private:
    Accumulator full, sketch;
    bool is_new = true, sketching = false;
    int rows = 0;
    float paths = 0.0f;  ///< how many a frame has time for
};
