#include "formats/tiles/loading.hpp"

namespace formats {

Path pyramid_folder() {
    return find_data("assets/tiles/index.txt").parent_path();
}

void fetch_now(const Path&) {}

std::future<std::any> in_background(const std::vector<Path>&, std::function<std::any()> work, bool) {
    return std::async(std::launch::async, std::move(work));
}

}  // namespace formats
