#include "common/runner/screenshot.hpp"

#include <iostream>

Path unused_screenshot_path(const std::string& program_name) {
    for (int number = 1;; ++number) {
        Path path = to_path("screenshot-" + program_name + "-" + std::to_string(number) + ".png");
        if (!std::filesystem::exists(path)) return std::filesystem::absolute(path);
    }
}

void save_new_screenshot(const std::string& program_name, const Image& picture) {
    const Path path = unused_screenshot_path(program_name);
    write_png(path, picture);
    std::cerr << "Saved " << to_text(path) << std::endl;
}
