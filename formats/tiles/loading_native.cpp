#include "formats/tiles/loading.hpp"

namespace formats {

Files pyramid_downloads(const std::string&) {
    return {};
}

std::string read_pyramid_file(const std::string& name) {
    static const Path folder = find_data("assets/tiles/index.txt").parent_path();
    return read_file(folder / name);
}

std::future<std::any> in_background(std::function<std::any()> work, bool) {
    return std::async(std::launch::async, std::move(work));
}

}  // namespace formats
