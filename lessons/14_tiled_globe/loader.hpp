// Getting tiles without holding up the frame: on other threads natively, and by downloads in a browser.
#pragma once

#include <functional>
#include <future>

#include "lessons/14_tiled_globe/pyramid.hpp"

/// The folder of the course's own pyramid. The named files are in it by the time this returns.
Path fetch_pyramid(const std::vector<Path>& names);

/// Starts to get the files and then to do the work. Ask the answer whether it is ready, and `get` it when it is.
/// Only if `will_wait` is set may it be waited for.
std::future<TileData> load(const std::vector<Path>& files, std::function<TileData()> work, bool will_wait);
