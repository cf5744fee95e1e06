// --record: hands each frame to ffmpeg, which writes a file beside the one asked for and replaces it when complete.
#pragma once

#include <optional>

#include "common/image.hpp"
#include "common/runner/child_process.hpp"
#include "common/runner/flags.hpp"

class Recorder {
public:
    Recorder(const RunFlags& run_flags, glm::ivec2 film_size);
    /// What was not saved is thrown away if the same flags would draw it again, and otherwise kept under another name.
    ~Recorder();

    /// A frame of another size is put in the middle, and shrunk if it must be.
    void add(Image frame);
    void save();

private:
    const RunFlags& flags;
    glm::ivec2 size;
    Path partial;
    std::optional<ChildProcess> ffmpeg;
    long long frames = 0;
    bool complete = false;
};
