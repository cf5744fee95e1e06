// A glyph atlas: one texture with a picture of each letter, and a table of where they are.
#pragma once

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <map>
#include <stb_truetype.h>

#include "common/error.hpp"
#include "common/texture.hpp"

struct Atlas {
    static constexpr int side = 1024, padding = 16;  // texels
    static constexpr float font_texels = 100.0f;

    explicit Atlas(const std::u32string& letters);

    std::map<char32_t, stbtt_packedchar> glyphs;
    Texture texture;
};

inline Atlas::Atlas(const std::u32string& letters) {
    const std::string file = read_file(find_data("assets/font.ttf"));
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    stbtt_fontinfo font;
    if (!stbtt_InitFont(&font, bytes, 0)) throw Error("assets/font.ttf is not a font; build the course again");
    for (const char32_t letter : letters) {
        if (stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) == 0) {
            throw Error("--title has a letter that the font lacks; it has Latin, Greek and Cyrillic");
        }
        glyphs[letter] = {};
    }

    std::vector<unsigned char> coverage(std::size_t{side} * side);
    stbtt_pack_context packer{};
    bool fits = stbtt_PackBegin(&packer, coverage.data(), side, side, 0, padding, nullptr) != 0;
    for (auto& [letter, glyph] : glyphs) {
        fits = fits && stbtt_PackFontRange(&packer, bytes, 0, font_texels, static_cast<int>(letter), 1, &glyph) != 0;
    }
    stbtt_PackEnd(&packer);
    if (!fits) throw Error("--title has more different letters than the atlas can hold");
    texture = Texture({side, side}, GL_R8, coverage.data(), {GL_LINEAR_MIPMAP_LINEAR});
}
