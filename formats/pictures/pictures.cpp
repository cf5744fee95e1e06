// Chooses a decoder. This file is compiled with and without the optional libraries: see CMakeLists.txt.
#include "formats/pictures/pictures.hpp"

#include <algorithm>
#include <array>

#include "formats/pictures/stored.hpp"

namespace formats {

Picture decode_picture(std::string_view file, const std::string& name, const PictureRequest& request) {
    try {
        Stored stored = decode_with_stb(file, request);
        const int block = divisor_for(stored.image.size, request);
        stored.image = binned(std::move(stored.image), block);
        if (stored.orientation >= 5) std::swap(stored.full_size.x, stored.full_size.y);
        return {upright(std::move(stored.image), stored.orientation), stored.full_size};
    } catch (const Error& error) {
        throw Error("cannot read " + name + " as a picture: " + error.what());
    }
}

Picture read_picture(const Path& path, const PictureRequest& request) {
    return decode_picture(read_file(path), to_text(path), request);
}

bool looks_like_picture(const Path& path) {
    constexpr std::array endings{".png", ".jpg",  ".jpeg", ".jpe",  ".jfif", ".bmp",
                                 ".gif", ".webp", ".heic", ".heif", ".hif",  ".avif"};
    std::string ending = to_text(path.extension());
    for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::ranges::count(endings, std::string_view(ending)) > 0;
}

}  // namespace formats

Image read_image(const Path& path, int most_megapixels) {
    return formats::read_picture(path, {.most_megapixels = most_megapixels});
}
