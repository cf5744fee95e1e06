// stb_image reads these files too, but takes a cut one for whole, knows one of their eight orientations, and needs
// memory for every pixel of one that is to be scaled down.
#include "formats/panoramas/panorama.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/type_precision.hpp>
#include <sstream>

#include "common/error.hpp"
#include "formats/text.hpp"

namespace formats {
namespace {

constexpr int longest_side = 32768;
constexpr double brightest = 1e9;  ///< the Sun is about 1e5 times as bright as its sky. This keeps sums finite

/// What is left of the file.
struct Bytes {
    std::string_view rest;

    std::string_view take(std::size_t count) {
        if (count > rest.size()) throw Error("the file is cut short");
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(count);
        return taken;
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }
    std::string line() {
        std::string text(take(rest.find('\n')));
        take(1);
        if (text.ends_with('\r')) text.pop_back();
        return text;
    }
};

/// Reads the lines of settings, and returns what the pixels have been multiplied by.
glm::dvec3 read_settings(Bytes& file) {
    if (file.rest.starts_with("\x76\x2F\x31\x01"))
        throw Error("it is OpenEXR; download the .hdr instead, or save it as Radiance HDR from Blender or GIMP");
    if (!file.rest.starts_with("#?"))
        throw Error("it is not a Radiance .hdr file, and an ordinary picture does not hold the light's real strength");
    glm::dvec3 gain(1.0);
    for (std::string line = file.line(); !line.empty(); line = file.line()) {
        if (line.starts_with("FORMAT=") && line.find("32-bit_rle_rgbe") == std::string::npos)
            throw Error("its colours are not RGB (" + line.substr(0, 40) + "); save it as RGBE");
        std::istringstream numbers(line.substr(line.find('=') + 1));
        glm::dvec3 factor(1.0);
        if (line.starts_with("EXPOSURE=") && numbers >> factor.r) factor = glm::dvec3(factor.r);
        if (line.starts_with("COLORCORR=")) numbers >> factor.r >> factor.g >> factor.b;
        if (std::min({factor.r, factor.g, factor.b}) > 0.0) gain = glm::clamp(gain * factor, 1e-30, 1e30);
    }
    return gain;
}

/// One of the two directions in which the file runs through the picture.
struct Direction {
    int axis = 0, count = 0;
    bool backwards = false;  ///< to the left, or upwards
};

Direction read_direction(std::istream& line) {
    std::string name;
    long long count = 0;
    line >> name >> count;
    if (count < 1 || (name != "+X" && name != "-X" && name != "+Y" && name != "-Y")) throw Error("its size is missing");
    if (count > longest_side) throw Error("it is over the limit of 32,768 pixels a side; scale it down first");
    return {name[1] == 'X' ? 0 : 1, static_cast<int>(count), name == "-X" || name == "+Y"};
}

/// Each of the four bytes of a pixel has runs of its own.
void read_coded_row(Bytes& file, std::vector<glm::u8vec4>& row) {
    for (int channel = 0; channel < 4; ++channel) {
        for (std::size_t x = 0; x < row.size();) {
            const std::size_t code = file.byte(), count = code > 128 ? code - 128 : code;
            if (count == 0 || count > row.size() - x) throw Error("its pixels are damaged");
            const std::string_view levels = file.take(code > 128 ? 1 : count);
            for (std::size_t i = 0; i < count; ++i) row[x++][channel] = levels[code > 128 ? 0 : i];
        }
    }
}

/// Whole pixels, among which (1, 1, 1, n) repeats the last one. Several of those are the digits of one count.
void read_plain_row(Bytes& file, std::vector<glm::u8vec4>& row) {
    int shift = 0;
    for (std::size_t x = 0; x < row.size();) {
        const std::string_view bytes = file.take(4);
        const glm::u8vec4 pixel(bytes[0], bytes[1], bytes[2], bytes[3]);
        if (!bytes.starts_with("\1\1\1")) {
            row[x++] = pixel;
            shift = 0;
            continue;
        }
        const std::size_t count = std::size_t{pixel.a} << shift;
        if (x == 0 || shift > 8 || count > row.size() - x) throw Error("its pixels are damaged");
        std::fill_n(row.data() + x, count, row[x - 1]);
        x += count;
        shift += 8;
    }
}

void read_row(Bytes& file, std::vector<glm::u8vec4>& row) {
    const std::array<char, 4> mark{2, 2, static_cast<char>(row.size() >> 8), static_cast<char>(row.size())};
    if (!file.rest.starts_with(std::string_view(mark.data(), 4))) return read_plain_row(file, row);
    file.take(4);
    read_coded_row(file, row);
}

/// Where a pixel's light goes in a smaller picture: to the pixel `first`, and what overlaps it, to the next.
struct Share {
    int first = 0;
    glm::vec2 weights{0.0f};
};

Share share_of(int pixel, const Direction& direction, int new_count) {
    if (direction.backwards) pixel = direction.count - 1 - pixel;
    const int start = pixel * new_count, first = start / direction.count;
    const int inside = std::min(new_count, (first + 1) * direction.count - start);
    return {first, glm::vec2(inside, new_count - inside) / static_cast<float>(direction.count)};
}

Panorama decode(Bytes file, int widest) {
    const glm::dvec3 gain = read_settings(file);
    std::istringstream line(file.line());
    const Direction across = read_direction(line), along = read_direction(line);
    if (across.axis == along.axis) throw Error("its size is missing");
    glm::ivec2 size(0);
    size[across.axis] = across.count;
    size[along.axis] = along.count;
    if (size.x < 2 || std::abs(size.x - 2 * size.y) > 1 + size.x / 100)
        throw Error("it is " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    ", but an equirectangular panorama is twice as wide as it is high");

    Panorama panorama{std::min({size.y, size.x / 2, std::max(widest / 2, 1)}) * glm::ivec2(2, 1)};
    panorama.pixels.resize(std::size_t{1} * panorama.size.x * panorama.size.y, glm::vec3(0.0f));
    std::array<glm::dvec3, 256> units{};  // what a level of 1 is worth, for each exponent
    for (int exponent = 1; exponent < 256; ++exponent) units[exponent] = std::ldexp(1.0, exponent - 136) / gain;
    std::vector<Share> shares(along.count);
    for (int i = 0; i < along.count; ++i) shares[i] = share_of(i, along, panorama.size[along.axis]);

    const glm::vec<2, std::size_t> strides(1, panorama.size.x);
    std::vector<glm::u8vec4> row(along.count);
    std::vector<glm::vec3> scaled;
    for (int index = 0; index < across.count; ++index) {
        read_row(file, row);
        scaled.assign(panorama.size[along.axis] + 1, glm::vec3(0.0f));
        for (int i = 0; i < along.count; ++i) {
            const glm::vec3 light = glm::min(glm::dvec3(row[i]) * units[row[i].a], brightest);
            for (int k = 0; k < 2; ++k) scaled[shares[i].first + k] += shares[i].weights[k] * light;
        }
        const Share share = share_of(index, across, panorama.size[across.axis]);
        for (int k = 0; k < 2 && share.weights[k] > 0.0f; ++k) {
            glm::vec3* first = &panorama.pixels[(share.first + k) * strides[across.axis]];
            for (std::size_t i = 0; i + 1 < scaled.size(); ++i)
                first[i * strides[along.axis]] += share.weights[k] * scaled[i];
        }
    }
    return panorama;
}

}  // namespace

Panorama read_panorama(const Path& path, int widest) {
    const std::string file = read_file(path, 2000);
    try {
        return decode({file}, widest);
    } catch (const Error& error) {
        throw Error("cannot read " + to_text(path) + " as a panorama: " + error.what());
    }
}

bool looks_like_panorama(const Path& path) {
    const std::string ending = ending_of(path);
    return ending == ".hdr" || ending == ".pic" || ending == ".rgbe" || ending == ".exr";
}

}  // namespace formats
