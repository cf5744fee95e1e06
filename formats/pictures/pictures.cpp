// Chooses a decoder. This file is compiled with and without the optional libraries: see CMakeLists.txt.
#include "formats/pictures/pictures.hpp"

#include <algorithm>
#include <array>

#include "common/advice.hpp"
#include "formats/pictures/stored.hpp"
#include "formats/text.hpp"

namespace formats {
namespace {

[[maybe_unused]] Error lacking(const std::string& what, const std::string& package) {
    return Error(what + advice(", and this program was built without the library for that; install " + package +
                                   " and build it again with formats_pictures, or save the picture as an sRGB PNG",
                               ", which this browser cannot decode; save the picture as an sRGB PNG"));
}

bool is_heif(std::string_view file) {
    const std::string_view brands = file.substr(0, 64);  // a film starts in the same way, with other brands
    const auto has = [&](const char* brand) { return brands.find(brand) != std::string_view::npos; };
    return brands.find("ftyp") == 4 && std::ranges::any_of(std::array{"mif1", "msf1", "heic", "heix", "avif"}, has);
}

Stored decode(std::string_view file, const PictureRequest& request) {
    if (file.starts_with("RIFF") && file.substr(0, 12).ends_with("WEBP")) {
#ifdef WITH_webp
        return decode_webp(file, request);
#else
        throw lacking("it is WebP", "libwebp-dev");
#endif
    }
    if (is_heif(file)) {
#ifdef WITH_heif
        return decode_heif(file, request);
#else
        throw lacking("it is HEIC or AVIF", "libheif-dev");
#endif
    }
#ifdef WITH_jpeg
    if (file.starts_with("\xFF\xD8")) return decode_jpeg(file, request);
#endif
    return decode_with_stb(file, request);
}

void apply_colour_space(Stored& stored) {
    if (stored.curve == 16 || stored.curve == 18)
        throw Error("it is HDR, with the PQ or HLG curve, and cannot be shown as it was meant; export it as SDR");
    if (is_srgb(stored)) return;
#ifndef WITH_jpeg
    if (std::string_view(stored.profile).find("CMYK") == 16)
        throw lacking("it has a CMYK profile", "libjpeg-dev and liblcms2-dev");
#endif
#ifdef WITH_colours
    convert_to_srgb(stored);
#else
    throw lacking("it has a colour profile other than sRGB", "liblcms2-dev");
#endif
}

/// Inks become an opaque colour. With no profile, each takes away its share of the light.
void mix_inks(Stored& stored, bool by_profile) {
    if (by_profile) apply_colour_space(stored);
    for (glm::u8vec4& pixel : stored.image.pixels)
        pixel = {by_profile ? glm::ivec3(pixel) : (glm::ivec3(pixel) * int{pixel.a} + 127) / 255, 255};
}

}  // namespace

Picture decode_picture(std::string_view file, const std::string& name, const PictureRequest& request) {
    try {
        Stored stored = decode(file, request);
        if (!request.turn_upright) stored.orientation = 1;
        if (stored.inks) mix_inks(stored, !request.numbers && !is_srgb(stored) && !stored.profile.empty());
        const int block = divisor_for(stored.image.size, request);
        stored.image = binned(std::move(stored.image), block);
        if (!stored.inks && !request.numbers) apply_colour_space(stored);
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
    return std::ranges::count(endings, std::string_view(ending_of(path))) > 0;
}

}  // namespace formats

Image read_image(const Path& path, int most_megapixels) {
    return formats::read_picture(path, {.most_megapixels = most_megapixels});
}
