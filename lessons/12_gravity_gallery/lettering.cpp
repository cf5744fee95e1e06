#include "lessons/12_gravity_gallery/lettering.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <glm/glm.hpp>
#include <stb_truetype.h>

#include "common/error.hpp"

namespace {

constexpr int height = 160, baseline = 110, margin = 80, spacing = 16;  // in pixels
constexpr float font_pixels = 100.0f;
constexpr std::size_t most_letters = 60;
constexpr glm::vec3 ground(22, 20, 19), gold(244, 208, 130);

std::u32string letters_of(const std::string& words) {
    try {
        return to_path(words).u32string();
    } catch (const std::runtime_error&) {
        throw Error("--title is not UTF-8 text");
    }
}

}  // namespace

Image lettering(const std::string& words) {
    const std::u32string letters = letters_of(words);
    if (letters.size() > most_letters) throw Error("--title is over " + std::to_string(most_letters) + " letters long");
    const std::string file = read_file(find_data("assets/font.ttf"));
    stbtt_fontinfo font;
    if (!stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0)) {
        throw Error("assets/font.ttf is not a font; build the course again");
    }
    const float scale = stbtt_ScaleForPixelHeight(&font, font_pixels);

    std::vector<std::pair<int, int>> glyphs;  // each with the x of its origin
    int pen = margin;
    for (const char32_t letter : letters) {
        const int glyph = stbtt_FindGlyphIndex(&font, static_cast<int>(letter));
        if (glyph == 0) throw Error("--title has a letter that the font lacks; it has Latin, Greek and Cyrillic");
        if (!glyphs.empty()) pen += spacing;
        glyphs.emplace_back(glyph, pen);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
        pen += static_cast<int>(scale * static_cast<float>(advance));
    }

    Image image({pen + margin, height}, glm::u8vec4(ground, 255));
    for (const auto& [glyph, origin] : glyphs) {
        glm::ivec2 size(0), offset(0);
        unsigned char* cover = stbtt_GetGlyphBitmap(&font, scale, scale, glyph, &size.x, &size.y, &offset.x, &offset.y);
        for (int i = 0; i < size.x * size.y; ++i) {
            const glm::ivec2 at = glm::ivec2(origin, baseline) + offset + glm::ivec2(i % size.x, i / size.x);
            if (cover[i] == 0 || at != glm::clamp(at, glm::ivec2(0), image.size - 1)) continue;
            image.at(at.x, at.y) = glm::u8vec4(glm::mix(ground, gold, static_cast<float>(cover[i]) / 255.0f), 255);
        }
        stbtt_FreeBitmap(cover, nullptr);
    }
    return image;
}
