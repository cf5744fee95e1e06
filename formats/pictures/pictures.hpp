// Reads users' pictures: PNG, JPEG, BMP, GIF, WebP, HEIC and AVIF. docs/picture-files.md has the details.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "common/image.hpp"

namespace formats {

struct PictureRequest {
    /// A larger picture comes with its longest side between half of this and this. For a JPEG, that saves much time.
    int longest_side = std::numeric_limits<int>::max();
    /// One that is over this limit, by default a little more than 16,384 squared, is refused before it is unpacked.
    int most_megapixels = 270;
    /// For heights, wind, normals and the like: no colour profile is applied.
    bool numbers = false;
    /// A model's texture is used as it is stored, whichever way up its EXIF says that the camera was.
    bool turn_upright = true;
};

struct Picture : Image {
    glm::ivec2 full_size{0};  ///< upright, before any scaling down
};

/// The picture, upright and in sRGB. Its kind is told from its contents. Any number of threads may call this at once.
Picture read_picture(const Path& path, const PictureRequest& request = {});

/// The same for a file that is already in memory, such as a download or part of a model. Errors call it `name`.
Picture decode_picture(std::string_view file, const std::string& name, const PictureRequest& request = {});

/// Whether the name ends as a picture's does, in capitals or not.
bool looks_like_picture(const Path& path);

}  // namespace formats
