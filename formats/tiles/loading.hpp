// What differs between a desktop and a web page in loading tiles: where the course's own are, and doing work aside.
#pragma once

#include <any>
#include <functional>
#include <future>

#include "common/files.hpp"
#include "formats/tiles/downloads.hpp"

namespace formats {

/// What must be downloaded before that file of the course's pyramid can be read without waiting.
Files pyramid_downloads(const std::string& name);
std::string read_pyramid_file(const std::string& name);

/// Starts the work. Ask the answer whether it is ready, and `get` it when it is. Only if `will_wait` is set may it be
/// waited for.
std::future<std::any> in_background(std::function<std::any()> work, bool will_wait);

}  // namespace formats
