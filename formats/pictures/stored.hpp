// What the decoders share: a picture as its file stores it, before it is scaled, coloured and turned upright.
#pragma once

#include <cstdint>

#include "common/error.hpp"
#include "formats/pictures/pictures.hpp"

namespace formats {

constexpr int adobe_rgb = 256;  ///< primaries for which H.273 has no number

struct Stored {
    Image image;
    glm::ivec2 full_size{0};        ///< larger than the image's if the decoder has scaled it down
    int orientation = 1;            ///< as in EXIF: from 1, which is upright, to 8
    std::string profile;            ///< ICC
    int primaries = 1, curve = 13;  ///< for a picture with no profile: as ITU-T H.273 numbers them. These are sRGB's
    bool inks = false;              ///< the channels are cyan, magenta, yellow and black, with 255 for no ink
};

/// Each throws an Error that gives the cause, and leaves it to the caller to name the file.
Stored decode_with_stb(std::string_view file, const PictureRequest& request);
Stored decode_jpeg(std::string_view file, const PictureRequest& request);
Stored decode_webp(std::string_view file, const PictureRequest& request);
Stored decode_heif(std::string_view file, const PictureRequest& request);

/// What one compressed stream of a HEIC or AVIF declares. The code 2 means "unspecified".
struct StreamColours {
    bool grey = false;
    bool limited = true;  ///< for a grey one: its levels run from 16 to 235
    std::uint8_t primaries = 2, curve = 2;
};
/// Those of the picture or its tiles, and of any thumbnail, alpha or depth map.
std::vector<StreamColours> stream_colours(std::string_view file);

/// Throws if a picture of this size is over the request's limit.
void check_size(glm::ivec2 size, const PictureRequest& request);

/// Reads the orientation and the colour space from a JPEG or a PNG.
void read_tags(std::string_view file, Stored& stored);
/// From an EXIF block, with or without its "Exif" label.
void read_exif(std::string_view block, Stored& stored);

/// Unspecified, sRGB's own, or one of video's, which screens show as sRGB's.
inline bool is_srgb_curve(int code) {
    return code == 1 || code == 2 || code == 6 || code == 13 || code == 14 || code == 15;
}
/// Whether the colours have sRGB's primaries and curve, so that there is nothing to convert.
bool is_srgb(const Stored& stored);
void convert_to_srgb(Stored& stored);

/// The least whole number that divides this size down to the request's.
int divisor_for(glm::ivec2 size, const PictureRequest& request);
/// Averages the light in square blocks of pixels. For a folder of photographs, shrink_to_fit's filter is too slow.
Image binned(Image image, int block);
Image upright(Image stored, int orientation);

}  // namespace formats
