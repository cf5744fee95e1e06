// For test_files.py: dump PICTURE OUTPUT LONGEST_SIDE colours|numbers. It prints the size, and writes the raw pixels.
#include <iostream>

#include "formats/pictures/pictures.hpp"

int main(int argc, char** argv) {
    if (argc != 5) return 2;
    try {
        const Image image = formats::read_picture(
            to_path(argv[1]), {.longest_side = std::stoi(argv[3]), .numbers = std::string_view(argv[4]) == "numbers"});
        write_file(to_path(argv[2]), {reinterpret_cast<const char*>(image.pixels.data()), 4 * image.pixels.size()});
        std::cout << image.size.y << " " << image.size.x << "\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
