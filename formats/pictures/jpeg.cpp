// libjpeg-turbo can unpack a JPEG at a half, a quarter or an eighth of its size, and leave out most of the work.
#include <array>
#include <bit>
#include <csetjmp>
#include <cstdio>
#include <jpeglib.h>
#include <memory>
// After jpeglib.h, which it needs.
#include <jerror.h>

#include "formats/pictures/stored.hpp"

namespace formats {
namespace {

struct Decoder {
    jpeg_decompress_struct jpeg{};
    jpeg_error_mgr errors{};
    std::jmp_buf escape{};
};

/// libjpeg's error handler may not return, and an exception may not pass through C.
[[noreturn]] void give_up(j_common_ptr jpeg) {
    std::longjmp(static_cast<Decoder*>(jpeg->client_data)->escape, 1);
}

/// libjpeg only warns of lost pixels, and makes them up.
void on_message(j_common_ptr jpeg, int /*level*/) {
    const int code = jpeg->err->msg_code;
    const bool scans_lost = code == JWRN_JPEG_EOF && static_cast<Decoder*>(jpeg->client_data)->jpeg.progressive_mode;
    if (scans_lost || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) give_up(jpeg);
}

/// Nothing here has a destructor for the jump to miss.
bool unpack(Decoder& decoder, std::string_view file, const PictureRequest& request, Stored& stored) {
    if (setjmp(decoder.escape) != 0) return false;
    jpeg_decompress_struct& jpeg = decoder.jpeg;
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.data()), file.size());
    jpeg_read_header(&jpeg, TRUE);
    stored.full_size = {jpeg.image_width, jpeg.image_height};
    check_size(stored.full_size, request);
    stored.inks = jpeg.num_components == 4;
    jpeg.out_color_space = stored.inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg.scale_denom = std::bit_floor(static_cast<unsigned>(std::min(divisor_for(stored.full_size, request), 8)));
    jpeg_start_decompress(&jpeg);
    stored.image = Image({jpeg.output_width, jpeg.output_height});
    for (int y = 0; y < stored.image.size.y; ++y) {
        JSAMPROW row = &stored.image.at(0, y).r;
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    return true;
}

}  // namespace

Stored decode_jpeg(std::string_view file, const PictureRequest& request) {
    Decoder decoder;
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.jpeg.client_data = &decoder;
    decoder.errors.error_exit = give_up;
    decoder.errors.emit_message = on_message;
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(&decoder.jpeg,
                                                                                            jpeg_destroy_decompress);
    Stored stored;
    if (!unpack(decoder, file, request, stored)) {
        std::array<char, JMSG_LENGTH_MAX> message{};
        decoder.errors.format_message(reinterpret_cast<j_common_ptr>(&decoder.jpeg), message.data());
        throw Error(std::string(message.data()) + "; give a whole JPEG file");
    }
    if (stored.inks && !decoder.jpeg.saw_Adobe_marker) {  // only Adobe's have 255 for no ink
        for (glm::u8vec4& pixel : stored.image.pixels) pixel = glm::u8vec4(255) - pixel;
    }
    read_tags(file, stored);
    return stored;
}

}  // namespace formats
