// The letters that labels and the panel can show.
#pragma once

#include <array>
#include <cstdint>
#include <string>

/// The first and last code point of each run, and then a zero. The book trims its copy of the font to these.
inline constexpr auto font_letters = std::to_array<std::uint16_t>({
    // clang-format off
    0x0020, 0x024F,  // Latin
    0x0259, 0x0259,  // the schwa of Azerbaijani
    0x02B9, 0x052F,  // accents that stand alone, Greek and Cyrillic
    0x1E00, 0x1FFF,  // Vietnamese, the rest of Latin, and accented Greek
    0x2010, 0x2044,  // punctuation
    0x20AC, 0x20AC,  // the euro
    0x2116, 0x2116,  // the numero sign
    0x2212, 0x2212,  // minus
    0,
    // clang-format on
});

/// The bytes of assets/font.ttf.
const std::string& font_file();

/// Warns, once in a run, if the words have a letter that would be drawn as a question mark.
void check_letters(const std::string& words);
