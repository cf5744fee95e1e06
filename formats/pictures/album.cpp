#include "formats/pictures/album.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <thread>

#include "common/error.hpp"

namespace fs = std::filesystem;

namespace formats {
namespace {

constexpr double texel_budget = 20e6;  // for all the pictures together: about 100 MB, with mipmaps
constexpr int longest_side = 1024;
constexpr std::uintmax_t largest_file_megabytes = 128;  // so that a phone's films are never read into memory
constexpr std::size_t files_per_call = 8;
constexpr unsigned most_at_once = 4;  // each may hold a whole photograph

#ifdef __EMSCRIPTEN__
constexpr std::launch launch = std::launch::deferred;  // a page has one thread
#else
constexpr std::launch launch = std::launch::async;
#endif

}  // namespace

Album::Album(std::vector<Path> candidates, std::string name) : files(std::move(candidates)), source(std::move(name)) {}

Album Album::at(const Path& path) {
    std::error_code failure;
    if (fs::is_regular_file(path, failure)) return {{path}, to_text(path)};
    const fs::directory_iterator folder(path, failure);
    if (failure) throw Error("cannot open the folder " + to_text(path) + ": " + failure.message() + "; check the path");
    std::vector<Path> files;
    for (const fs::directory_entry& entry : folder) {
        files.push_back(entry.path());
        if (files.size() <= most_files) continue;
        throw Error(to_text(path) + " holds over " + std::to_string(most_files) + " files; choose a smaller folder");
    }
    std::ranges::sort(files);
    return {std::move(files), to_text(path)};
}

std::future<Picture> Album::start_reading(const Path& file) const {
    const auto count = static_cast<double>(std::max(files.size(), pictures_given + 1));
    const PictureRequest request{std::min(longest_side, static_cast<int>(std::sqrt(texel_budget / count)))};
    return std::async(launch, [file, request] {
        return decode_picture(read_file(file, largest_file_megabytes), to_text(file), request);
    });
}

std::vector<Picture> Album::next() {
    // One more than there are cores, so that none is idle while the earliest file holds up the rest.
    const std::size_t at_once = std::min(std::thread::hardware_concurrency() + 1, most_at_once);
    const std::size_t first = files_done;
    std::vector<Picture> pictures;
    while (loading() && (files_done < first + files_per_call || pictures_given == 0)) {
        while (ahead.size() < at_once && files_done + ahead.size() < files.size())
            ahead.push_back(start_reading(files[files_done + ahead.size()]));
        std::future<Picture> earliest = std::move(ahead.front());
        ahead.pop_front();
        const Path& file = files[files_done++];
        try {
            pictures.push_back(earliest.get());
            ++pictures_given;
        } catch (const Error& error) {
            std::cerr << "skipped: " << error.what() << std::endl;
            skipped.push_back(file);
        }
    }
    if (pictures_given == 0)
        throw Error(source + " holds no picture; give a folder with JPEG, PNG, HEIC or WebP files in it");
    if (loading() && 10 * files_done / files.size() > 10 * first / files.size())
        std::cerr << progress_text() << std::endl;
    return pictures;
}

Picture Album::add(const Path& file) {
    if (pictures_given >= most_files) throw Error("the gallery is full, so it leaves out " + to_text(file));
    Picture picture = start_reading(file).get();
    ++pictures_given;
    return picture;
}

std::string Album::progress_text() const {
    return "Loading pictures: " + std::to_string(files_done) + " of " + std::to_string(files.size());
}

}  // namespace formats
