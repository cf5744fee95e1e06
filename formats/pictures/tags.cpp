// What a file says about its pixels: which way up they belong, and what colours they stand for.
#include <cmath>
#include <libexif/exif-data.h>
#include <map>
#include <memory>
#include <stb_image.h>

#include "formats/pictures/stored.hpp"

namespace formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_label = "Exif\0\0"sv, profile_label = "ICC_PROFILE\0"sv;
constexpr std::size_t most_profile_bytes = 16 << 20;  // all that a JPEG can hold

/// Empty past the end.
std::string_view part(std::string_view bytes, std::uint64_t at, std::uint64_t count = UINT64_MAX) {
    if (at > bytes.size()) return {};
    return bytes.substr(at, std::min<std::uint64_t>(count, bytes.size()));
}

std::uint32_t big_endian(std::string_view bytes, std::uint64_t at, int count = 4) {
    std::uint32_t value = 0;
    for (const char byte : part(bytes, at, count)) value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

/// A name, a zero, a method, and then the profile in zlib's format.
std::string unpacked_profile(std::string_view chunk) {
    const std::string_view packed = part(chunk, chunk.find('\0') + 2);
    for (std::size_t room = 1 << 16; room <= most_profile_bytes; room *= 4) {
        std::string profile(room, '\0');
        const int length = stbi_zlib_decode_buffer(profile.data(), static_cast<int>(room), packed.data(),
                                                   static_cast<int>(packed.size()));
        if (length > 0) return profile.substr(0, length);
    }
    return "damaged";
}

/// Each chunk is a length, a name, the contents and a checksum.
void read_png_tags(std::string_view file, Stored& stored) {
    for (std::uint64_t at = 8, length = 0; at + 8 < file.size(); at += length + 12) {
        length = big_endian(file, at);
        const std::string_view name = part(file, at + 4, 4), contents = part(file, at + 8, length);
        if (name == "eXIf") read_exif(contents, stored);
        if (name == "iCCP" && stored.profile.empty()) stored.profile = unpacked_profile(contents);
        if (name == "cICP") {
            stored.primaries = static_cast<int>(big_endian(contents, 0, 1));
            stored.curve = static_cast<int>(big_endian(contents, 1, 1));
        }
    }
}

/// Each segment is 255, a marker, a length and the contents. A long profile takes several, which are numbered.
void read_jpeg_tags(std::string_view file, Stored& stored) {
    constexpr std::uint32_t padding = 0xFF, app1 = 0xE1, app2 = 0xE2, start_of_scan = 0xDA;
    std::map<std::uint32_t, std::string_view> pieces;
    std::string_view exif;
    for (std::size_t at = 2; (at = file.find('\xFF', at)) != std::string_view::npos;) {
        const std::uint32_t marker = big_endian(file, ++at, 1), length = std::max(big_endian(file, at + 1, 2), 2U);
        if (marker == padding || marker == 0) continue;
        if (marker == start_of_scan) break;
        const std::string_view contents = part(file, at + 3, length - 2);
        if (marker == app1 && contents.starts_with(exif_label) && exif.empty()) exif = contents;
        if (marker == app2 && contents.starts_with(profile_label))
            pieces.emplace(big_endian(contents, profile_label.size(), 1), part(contents, profile_label.size() + 2));
        at += 1 + length;
    }
    read_exif(exif, stored);
    for (const auto& [number, piece] : pieces) stored.profile += piece;
}

/// After 128 bytes of header come a count, and then a name, a start and a length for each tag.
std::string_view profile_tag(std::string_view profile, std::string_view name) {
    for (std::uint64_t i = 0, at = 132; i < big_endian(profile, 128) && at < profile.size(); ++i, at += 12) {
        if (part(profile, at, 4) == name)
            return part(profile, big_endian(profile, at + 4), big_endian(profile, at + 8));
    }
    return {};
}

/// A curve is a formula, whose first number is its exponent, or a table.
bool has_srgb_shape(std::string_view curve) {
    if (curve.starts_with("para"))
        return big_endian(curve, 8, 2) >= 3 && std::abs(big_endian(curve, 12) / 65536.0 - 2.4) < 0.01;
    const std::uint64_t count = big_endian(curve, 8);
    if (!curve.starts_with("curv") || count < 16) return false;
    for (const std::uint64_t i : {count / 8, count / 2, count * 3 / 4}) {
        const double level = 1.055 * std::pow(big_endian(curve, 12 + 2 * i, 2) / 65535.0, 1.0 / 2.4) - 0.055;
        if (std::abs(level - static_cast<double>(i) / static_cast<double>(count - 1)) > 1.0 / 255.0) return false;
    }
    return true;
}

}  // namespace

void read_exif(std::string_view block, Stored& stored) {
    const std::string labelled = std::string(block.starts_with(exif_label) ? "" : exif_label).append(block);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(labelled.data()), labelled.size()),
        exif_data_unref);
    if (!data) return;
    const ExifEntry* entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    const int orientation =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data.get())) : 1;
    if (orientation >= 1 && orientation <= 8) stored.orientation = orientation;

    // A camera that is set to Adobe RGB embeds no profile, and says so only here.
    entry = exif_content_get_entry(data->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
    if (entry && std::string_view(reinterpret_cast<const char*>(entry->data), entry->size).starts_with("R03")) {
        stored.primaries = adobe_rgb;
        stored.curve = 4;  // a power of 2.2
    }
}

void read_tags(std::string_view file, Stored& stored) {
    if (file.starts_with("\x89PNG")) read_png_tags(file, stored);
    if (file.starts_with("\xFF\xD8")) read_jpeg_tags(file, stored);
}

bool is_srgb(const Stored& stored) {
    const std::string_view profile = stored.profile;
    if (profile.empty()) return (stored.primaries == 1 || stored.primaries == 2) && is_srgb_curve(stored.curve);
    if (part(profile, 16, 4) == "GRAY") return has_srgb_shape(profile_tag(profile, "kTRC"));
    // In XYZ, under the D50 light that all profiles use.
    const std::map<std::string, glm::dvec3> primaries{
        {"r", {0.4361, 0.2225, 0.0139}}, {"g", {0.3851, 0.7169, 0.0971}}, {"b", {0.1431, 0.0606, 0.7141}}};
    for (const auto& [channel, wanted] : primaries) {
        const std::string_view xyz = profile_tag(profile, channel + "XYZ");
        for (int i = 0; i < 3; ++i) {
            if (std::abs(big_endian(xyz, 8 + 4 * i) / 65536.0 - wanted[i]) > 0.002) return false;
        }
        if (!has_srgb_shape(profile_tag(profile, channel + "TRC"))) return false;
    }
    return true;
}

}  // namespace formats
