// What several readers do with words.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "common/text.hpp"

namespace formats {

/// A complaint of the JSON library's starts with a code, and may end with much of the file. This is what lies between.
inline std::string json_cause(const std::exception& error) {
    const std::string_view message = error.what();
    return std::string(message.substr(message.find(' ') + 1, 200));
}

}  // namespace formats
