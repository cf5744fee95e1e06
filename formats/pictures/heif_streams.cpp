// What the HEVC and AV1 streams inside a HEIC or AVIF say of their own colours, which libheif does not pass on.
// The fields before those have no fixed length, so each header is stepped through: see H.265, 7.3.2.2, and AV1, 5.5.
#include <algorithm>
#include <utility>

#include "formats/pictures/stored.hpp"

namespace formats {
namespace {

struct Bits {
    std::string_view bytes;
    std::uint64_t at = 0;

    std::uint64_t take(std::uint64_t count = 1) {
        if (at + count > 8 * bytes.size()) throw Error("a header in it is cut short");
        std::uint64_t value = 0;
        for (; count > 0; --count, ++at) value = 2 * value + (bytes[at / 8] >> (7 - at % 8) & 1);
        return value;
    }
    /// The last of so many exponential-Golomb numbers.
    std::uint64_t golomb(std::uint64_t count = 1) {
        std::uint64_t value = 0;
        for (; count > 0; --count) {
            int zeros = 0;
            while (zeros < 32 && !take()) ++zeros;
            value = (1ULL << zeros) - 1 + take(zeros);
        }
        return value;
    }
    std::string_view take_bytes(std::uint64_t count) {
        take(8 * count);
        return bytes.substr(at / 8 - count, count);
    }
};

void skip_scaling_lists(Bits& bits) {
    for (int list = 0; list < 20; ++list) bits.golomb(!bits.take() ? 1 : list < 6 ? 16 : list < 12 ? 64 : 65);
}

void skip_reference_pictures(Bits& bits, std::uint64_t order_bits) {
    for (std::uint64_t set = 0, sets = bits.golomb(), count = 0; set < sets; ++set) {
        if (set > 0 && bits.take()) {
            bits.take(), bits.golomb();
            for (auto i = std::exchange(count, 0) + 1; i > 0; --i) count += bits.take() || bits.take();
        } else {
            count = bits.golomb(), count += bits.golomb();
            for (std::uint64_t i = 0; i < count; ++i) bits.golomb(), bits.take();
        }
    }
    for (auto i = bits.take() ? bits.golomb() : 0; i > 0; --i) bits.take(order_bits + 1);
}

StreamColours read_hevc(std::string_view escaped) {
    std::string header;
    for (std::size_t i = 0; i < escaped.size(); ++i) {
        if (!escaped.substr(0, i + 1).ends_with(std::string_view("\0\0\3", 3))) header += escaped[i];
    }
    Bits bits{header, 20};
    const auto layers = bits.take(3);
    bits.take(97);  // profile and level
    std::uint64_t layer_bits = layers > 0 ? 16 - 2 * layers : 0;
    for (std::uint64_t i = 0; i < 2 * layers; ++i) layer_bits += bits.take() * (i % 2 == 0 ? 88 : 8);
    bits.take(layer_bits);
    const auto chroma = bits.golomb(2);
    bits.take(chroma == 3), bits.golomb(2), bits.golomb(4 * bits.take());  // size and margins
    const auto order_bits = bits.golomb(3) + 4;
    bits.golomb(9 + 3 * layers * bits.take());  // buffers and block sizes
    if (bits.take() && bits.take()) skip_scaling_lists(bits);
    if (bits.take(3) & 1) bits.take(8), bits.golomb(2), bits.take();  // uncompressed blocks
    skip_reference_pictures(bits, order_bits);
    StreamColours colours{.grey = chroma == 0};
    if (!(bits.take(3) & 1)) return colours;
    if (bits.take() && bits.take(8) == 255) bits.take(32);  // the shape of a pixel
    bits.take(bits.take());                                 // overscan
    if (!bits.take()) return colours;
    colours.limited = !(bits.take(4) & 1);
    if (bits.take()) colours.primaries = bits.take(8), colours.curve = bits.take(8);
    return colours;
}

void skip_operating_points(Bits& bits) {
    std::uint64_t delay_bits = 0;
    if (bits.take()) {
        bits.take(64), bits.golomb(bits.take());
        if (bits.take()) delay_bits = 2 * bits.take(5) + 3, bits.take(42);
    }
    const bool has_display_delay = bits.take();
    for (auto i = bits.take(5) + 1; i > 0; --i) {
        bits.take((bits.take(17) & 31) > 7);
        if (delay_bits > 0 && bits.take()) bits.take(delay_bits);
        if (has_display_delay && bits.take()) bits.take(4);
    }
}

StreamColours read_av1(Bits bits) {
    const auto profile = bits.take(3);
    const bool is_film = !(bits.take(2) & 1);
    if (is_film) skip_operating_points(bits);
    const auto size_bits = bits.take(is_film ? 8 : 13);
    bits.take((size_bits >> 4 & 15) + (size_bits & 15) + 2);
    if (is_film) {  // frame numbers, and tools for prediction
        bits.take(7 * bits.take());
        const auto has_order = bits.take(8) & 1;
        bits.take(2 * has_order);
        if ((bits.take() || bits.take()) && !bits.take()) bits.take();
        bits.take(3 * has_order);
    }
    if ((bits.take(is_film ? 4 : 7) & 1) && profile == 2) bits.take();  // filters and depth
    StreamColours colours{.grey = profile != 1 && bits.take()};
    if (bits.take()) colours.primaries = bits.take(8), colours.curve = bits.take(16) >> 8;
    colours.limited = colours.grey && !bits.take();
    return colours;
}

/// The box that describes the file's items.
std::string_view meta_box(std::string_view file) {
    for (Bits box{file};; box = {file}) {
        const auto brief = box.take(32);
        const bool found = box.take_bytes(4) == "meta";
        const auto size = brief == 1 ? box.take(64) : brief == 0 ? file.size() : brief;
        if (found) return file.substr(0, size);
        file.remove_prefix(std::clamp<std::uint64_t>(size, 8, file.size()));
    }
}

}  // namespace

std::vector<StreamColours> stream_colours(std::string_view file) {
    std::vector<StreamColours> streams;
    const std::string_view meta = meta_box(file);
    // HEVC's headers are in boxes of their own.
    for (auto at = meta.find("hvcC"); at != std::string_view::npos; at = meta.find("hvcC", at + 4)) {
        Bits box{meta.substr(at), 26 * 8ULL};
        for (auto lists = box.take(8); lists > 0; --lists) {
            const bool wanted = (box.take(8) & 63) == 33;
            for (auto count = box.take(16); count > 0; --count) {
                const std::string_view header = box.take_bytes(box.take(16));
                if (wanted) streams.push_back(read_hevc(header));
            }
        }
    }
    if (meta.find("av1C") == std::string_view::npos) return streams;

    // AV1's are at the start of each item, and the iloc box says where those are.
    Bits box{meta.substr(std::min(meta.find("iloc"), meta.size())), 32};
    const auto version = box.take(32) >> 24, offset_bits = 8 * box.take(4), length_bits = 8 * box.take(4);
    const auto base_bits = 8 * box.take(4), index_bits = 8 * box.take(4) * (version > 0);
    for (auto items = box.take(version < 2 ? 16 : 32); items > 0; --items) {
        const bool in_file = (box.take(16 * (version + 2)) >> 16 & 15) == 0 || version == 0;
        const auto base = box.take(base_bits), parts = box.take(16);
        if (parts == 0) continue;
        box.take(index_bits);
        std::string_view item = file.substr(std::min<std::uint64_t>(base + box.take(offset_bits), file.size()));
        box.take(length_bits + (parts - 1) * (index_bits + offset_bits + length_bits));
        if (item.starts_with(std::string_view("\x12\0", 2))) item.remove_prefix(2);  // a delimiter
        if (in_file && item.size() > 2 && item[0] == 0x0A && item[1] < ' ') streams.push_back(read_av1({item, 16}));
    }
    return streams;
}

}  // namespace formats
