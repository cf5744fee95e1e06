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

/// The file's EXIF block. libexif does not look inside a PNG, and gives up on a JPEG whose XMP block comes first.
std::string exif_block(std::string_view file) {
    const std::string header("Exif\0\0", 6);
    if (file.starts_with("\x89PNG")) {  // chunks: length, name, contents, checksum
        for (std::uint64_t at = 8, length = 0; at + 8 < file.size(); at += length + 12) {
            length = big_endian(file.substr(at, 4));
            if (file.substr(at + 4, 4) == "eXIf") return header + std::string(file.substr(at + 8, length));
        }
    } else {  // segments: 0xFF, kind, length, contents
        for (std::size_t at = 2, length = 0; at + 4 < file.size() && file[at] == '\xFF'; at += length + 2) {
            length = big_endian(file.substr(at + 2, 2));
            if (file.substr(at + 4).starts_with(header)) return std::string(file.substr(at + 4, length - 2));
        }
    }
    return "";
}

}  // namespace

int exif_orientation(std::string_view file) {
    const std::string block = exif_block(file);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()), exif_data_unref);
    const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}
