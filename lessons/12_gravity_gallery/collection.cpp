#include "lessons/12_gravity_gallery/collection.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <iostream>

#include "common/error.hpp"

namespace fs = std::filesystem;

namespace {

constexpr double texel_budget = 20e6;  // for all the pictures together: about 100 MB, with mipmaps
constexpr int longest_side = 1024;
constexpr double pixels_per_frame = 8e6;
constexpr std::uintmax_t largest_file_megabytes = 128;  // so that a phone's films are never read into memory

/// Averages square blocks of pixels. For a whole folder of photographs, shrink_to_fit's finer filter is too slow.
Image binned(const Image& image, int block) {
    Image small((image.size + block - 1) / block);
    for (int y = 0; y < small.size.y; ++y) {
        for (int x = 0; x < small.size.x; ++x) {
            const glm::ivec2 first = block * glm::ivec2(x, y), end = glm::min(first + block, image.size);
            glm::vec4 sum(0.0f);
            for (int row = first.y; row < end.y; ++row) {
                for (int column = first.x; column < end.x; ++column) {
                    const glm::vec4 pixel = image.at(column, row);
                    sum += pixel.a * glm::vec4(glm::vec3(pixel * pixel), 1.0f);  // squaring is nearly sRGB to linear
                }
            }
            const auto count = static_cast<float>((end.x - first.x) * (end.y - first.y));
            small.at(x, y) = glm::vec4(glm::sqrt(glm::vec3(sum) / std::max(sum.a, 1.0f)), sum.a / count) + 0.5f;
        }
    }
    return small;
}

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
    const int block = (std::max(image.size.x, image.size.y) + side - 1) / side;
    textures.emplace_back(block > 1 ? binned(image, block) : std::move(image));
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
