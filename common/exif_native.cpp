#include <cstdint>
#include <libexif/exif-data.h>
#include <memory>
#include <string>

#include "common/exif.hpp"

namespace {

std::size_t big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

/// libexif looks inside a JPEG but not a PNG, whose chunks are each a length, a name, the contents and a checksum.
std::string png_exif_block(std::string_view file) {
    for (std::uint64_t at = 8, length = 0; at + 8 < file.size(); at += length + 12) {
        length = big_endian(file.substr(at, 4));
        if (file.substr(at + 4, 4) == "eXIf") return std::string("Exif\0\0", 6).append(file.substr(at + 8, length));
    }
    return "";
}

}  // namespace

int exif_orientation(std::string_view file) {
    const std::string block = file.starts_with("\x89PNG") ? png_exif_block(file) : std::string(file.substr(0, 1 << 20));
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}
