// What several readers do with words.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "common/files.hpp"

namespace formats {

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

/// A complaint of the JSON library's starts with a code, and may end with much of the file. This is what lies between.
inline std::string json_cause(const std::exception& error) {
    const std::string_view message = error.what();
    return std::string(message.substr(message.find(' ') + 1, 200));
}

}  // namespace formats
