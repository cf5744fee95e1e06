#include "common/runner/recorder.hpp"

#include <SDL.h>
#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>

#include "common/error.hpp"
#include "common/text.hpp"

namespace {

constexpr int frames_between_reports = 30;

/// ffmpeg's options for the kind of file that the name asks for.
std::string encoding(const Path& path, glm::ivec2 size) {
    const std::string to_video_colours =
        "scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 "
        "-color_primaries bt709 -color_trc iec61966-2-1 ";
    const std::string kind = ending_of(path);
    if (kind == ".webm") {
        return "-vf " + to_video_colours + "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1";
    }
    if (kind == ".gif") {
        // Players slow down a GIF of over 50 frames a second. One palette for all would hold every frame in memory.
        return "-vf framestep=2,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer";
    }
    // Players want H.264 with even sides, so an odd one has its last row or column repeated.
    const std::string right = std::to_string(size.x % 2), bottom = std::to_string(size.y % 2);
    return "-vf pad=iw+" + right + ":ih+" + bottom + ",fillborders=right=" + right + ":bottom=" + bottom + "," +
           to_video_colours + "-c:v libx264 -crf 18 -preset veryfast -movflags +faststart";
}

Image centred(Image picture, glm::ivec2 size) {
    const glm::dvec2 room = glm::dvec2(size) / glm::dvec2(picture.size);
    const double longest_side = std::min(room.x, room.y) * std::max(picture.size.x, picture.size.y);
    picture = shrink_to_fit(std::move(picture), std::max(1, static_cast<int>(longest_side)));
    const glm::ivec2 shown = glm::min(picture.size, size), corner = (size - shown) / 2;
    Image whole(size);
    for (int y = 0; y < shown.y; ++y) std::copy_n(&picture.at(0, y), shown.x, &whole.at(corner.x, corner.y + y));
    return whole;
}

Error failure(const Path& path, const std::string& cause) {
    return Error{"cannot record " + to_text(path) + ": " + cause};
}

const std::string ffmpeg_failed = "ffmpeg failed; what it said is above";

}  // namespace

Recorder::Recorder(const RunFlags& run_flags, glm::ivec2 film_size) : flags(run_flags), size(film_size) {
    partial = flags.record;
    partial.replace_extension(std::to_string(SDL_GetPerformanceCounter()) + ".partial" + ending_of(flags.record));
    std::istringstream words("ffmpeg -loglevel error -f rawvideo -pixel_format rgb0 -framerate 60 -video_size " +
                             RunFlags::Size{size}.text() + " -i pipe:0 " + encoding(flags.record, size));
    std::vector<std::string> arguments{std::istream_iterator<std::string>(words), {}};
    arguments.push_back("file:" + to_text(partial));  // or ffmpeg would take -a.mp4 for an option, and a:b for a URL
    try {
        ffmpeg.emplace(arguments);
    } catch (const Error& error) {
        throw failure(flags.record, std::string("that needs the program ffmpeg, but ") + error.what());
    }
}

Recorder::~Recorder() {
    complete |= ffmpeg->finish() && frames > 0 && !flags.frames;
    std::error_code ignored;
    if (!complete) std::filesystem::remove(partial, ignored);
    if (std::filesystem::exists(partial, ignored)) std::cerr << "The recording is in " << to_text(partial) << '\n';
}

void Recorder::add(Image frame) {
    if (frame.size != size) frame = centred(std::move(frame), size);
    if (!ffmpeg->write(std::as_bytes(std::span(frame.pixels)))) throw failure(flags.record, ffmpeg_failed);
    if (frames++ % frames_between_reports == 0) {
        std::cerr << "Recording frame " << frames << (flags.frames ? " of " + std::to_string(*flags.frames) : "")
                  << '\r';
    }
}

void Recorder::save() {
    if (!ffmpeg->finish()) throw failure(flags.record, ffmpeg_failed);
    complete = true;
    std::error_code refused;
    std::filesystem::rename(partial, flags.record, refused);
    if (refused) throw failure(flags.record, refused.message());
    std::cerr << "Recorded " << frames << (frames == 1 ? " frame" : " frames") << " at 60 a second in "
              << to_text(flags.record) << '\n';
}
