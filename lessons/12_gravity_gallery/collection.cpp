#include "lessons/12_gravity_gallery/collection.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include "common/error.hpp"

namespace fs = std::filesystem;

namespace {

constexpr double texel_budget = 20e6;  // for all the pictures together: about 100 MB, with mipmaps
constexpr int longest_side = 1024;
constexpr double pixels_per_frame = 8e6;
constexpr std::uintmax_t largest_file_megabytes = 128;  // so that a phone's films are never read into memory

}  // namespace

Collection::Collection(std::vector<Path> candidates, const std::string& source) : files(std::move(candidates)) {
    while (textures.empty() && loading()) load_next();
    if (textures.empty())
        throw Error(source + " holds no picture; give a folder with PNG, JPEG, BMP or GIF files in it");
}

Collection Collection::at(const Path& path) {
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

/// Returns the number of pixels that were read.
double Collection::load(const Path& file) {
    std::error_code failure;
    if (const auto bytes = fs::file_size(file, failure); !failure && bytes > largest_file_megabytes << 20) {
        throw Error(to_text(file) + " is over the limit of " + std::to_string(largest_file_megabytes) + " MB");
    }
    Image image = read_image(file);
    const glm::dvec2 size = image.size;
    // The more pictures there are, the smaller each is drawn, and the fewer texels it needs.
    const auto count = static_cast<double>(std::max(files.size(), textures.size() + 1));
    const int side = std::min(longest_side, static_cast<int>(std::sqrt(texel_budget / count)));
    textures.emplace_back(shrink_to_fit(std::move(image), side));
    aspects.push_back(static_cast<float>(size.x / size.y));
    return size.x * size.y;
}

double Collection::load_next() {
    const Path& file = files[files_done++];
    try {
        return load(file);
    } catch (const Error& error) {
        std::cerr << "skipped: " << error.what() << std::endl;
        skipped.push_back(file);
        return 0.0;
    }
}

void Collection::load_more() {
    const auto tenths = [&] { return 10 * files_done / files.size(); };
    const std::size_t tenths_before = tenths();
    for (double pixels = 0.0; pixels < pixels_per_frame && loading();) pixels += load_next();
    if (loading() && tenths() > tenths_before) std::cerr << progress_text() << std::endl;
}

void Collection::add(const Path& file) {
    if (textures.size() >= most_files) throw Error("the gallery is full, so it leaves out " + to_text(file));
    load(file);
}

std::string Collection::progress_text() const {
    return "Loading pictures: " + std::to_string(files_done) + " of " + std::to_string(files.size());
}
