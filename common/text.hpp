// Comparing words and file names, however they are spelt.
#pragma once

#include <string>
#include <string_view>

#include "common/files.hpp"

/// Only the letters A to Z change.
inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

/// Such as ".png", however the name spells it.
inline std::string ending_of(const Path& path) {
    return lower_case(to_text(path.extension()));
}
