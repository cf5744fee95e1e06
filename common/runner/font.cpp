#include "common/runner/font.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <SDL.h>
#include <algorithm>
#include <memory>
#include <stb_truetype.h>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/runner/diagnostics.hpp"

namespace {

stbtt_fontinfo open_font() {
    stbtt_fontinfo font;
    if (!stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(font_file().data()), 0)) {
        throw Error("assets/font.ttf is not a font; build the course again");
    }
    return font;
}

bool can_draw(char32_t letter) {
    if (letter < 0x80) return true;
    static const stbtt_fontinfo font = open_font();
    for (std::size_t run = 0; font_letters[run] != 0; run += 2) {
        if (letter < font_letters[run] || letter > font_letters[run + 1]) continue;
        return stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) != 0;
    }
    return false;
}

}  // namespace

const std::string& font_file() {
    static const std::string bytes = read_file(find_data("assets/font.ttf"));
    return bytes;
}

void check_letters(const std::string& words) {
    static bool warned = false;
    if (warned || std::ranges::all_of(words, [](unsigned char byte) { return byte < 0x80; })) return;
    const std::unique_ptr<char, decltype(&SDL_free)> wide(
        SDL_iconv_string("UTF-32LE", "UTF-8", words.c_str(), words.size() + 1), SDL_free);
    if (!wide) throw std::bad_alloc();
    if (!std::ranges::all_of(std::u32string_view(reinterpret_cast<const char32_t*>(wide.get())), can_draw)) {
        warn_once("the font lacks the script of '" + words +
                  "', so such labels show question marks. It has Latin, Greek and Cyrillic");
        warned = true;
    }
}
