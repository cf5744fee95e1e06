// Getting at the files of the course's own pyramid, which a web page has to download, without holding up a frame.
#pragma once

#include <any>
#include <functional>
#include <future>
#include <vector>

#include "common/files.hpp"

namespace formats {

Path pyramid_folder();

/// Waits until a file of that folder can be read, or is known to be missing.
void fetch_now(const Path& file);

/// Starts to get the files and then to do the work. Ask the answer whether it is ready, and `get` it when it is.
/// Only if `will_wait` is set may it be waited for.
std::future<std::any> in_background(const std::vector<Path>& files, std::function<std::any()> work, bool will_wait);

}  // namespace formats
