#include "tests/fuzz/fuzzing.hpp"

#include <array>
#include <fstream>
#include <random>
#include <sstream>
#include <stb_image_write.h>

#include "common/error.hpp"
#include "tests/support/scratch.hpp"

namespace {

void write_picture(const Path& path, const std::string& description) {
    std::istringstream words(description);
    int width = 0, height = 0;
    if (!(words >> width >> height) || width < 1 || height < 1 || width > 16 || height > 16) {
        std::ofstream(path) << "\x89PNG, but no more";
        return;
    }
    std::string pixels(std::istreambuf_iterator<char>(words), {});
    pixels.resize(std::size_t{4} * width * height, '\xC0');
    stbi_write_png(path.c_str(), width, height, 4, pixels.data(), 0);
}

bool stays_inside(const std::string& name) {
    return !name.empty() && name.size() < 40 && name[0] != '/' && name.find("..") == std::string::npos &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789./-") == std::string::npos;
}

}  // namespace

Path unpack(const std::string& archive) {
    static const Scratch scratch;
    std::filesystem::remove_all(scratch.folder);
    std::filesystem::create_directory(scratch.folder);
    for (std::size_t start = archive.find("== "), next = 0; start != std::string::npos; start = next) {
        const std::size_t name_end = archive.find('\n', start);
        if (name_end == std::string::npos) break;
        next = archive.find("== ", name_end);
        const std::string name = archive.substr(start + 3, name_end - start - 3);
        const std::string bytes = archive.substr(name_end + 1, next - name_end - 1);
        if (!stays_inside(name)) continue;
        std::error_code taken_by_a_file;
        std::filesystem::create_directories((scratch.folder / name).parent_path(), taken_by_a_file);
        if (name.ends_with(".png")) {
            write_picture(scratch.folder / name, bytes);
        } else {
            std::ofstream(scratch.folder / name) << bytes;
        }
    }
    return scratch.folder;
}

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        try_input({bytes, size});
    } catch (const Error& refusal) {
        require(*refusal.what() != '\0', "a refusal gives its cause");
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

/// Changing bytes at random mostly breaks the syntax, so half of the changes put an awkward number in place of another.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    constexpr std::array awkward{"0",     "1",      "2",     "3",      "-1",   "16",         "29",
                                 "32",    "60",     "64",    "90",     "-90",  "128",        "180",
                                 "360",   "1e-320", "1e-14", "1e17",   "1e39", "2147483647", "4294967298",
                                 "1e308", "-1e308", "null",  "359.99", "nan",  "536870911",  "9223372036854775807"};
    std::minstd_rand random(seed);
    std::string text(bytes, size);
    const std::size_t start = text.find_first_of("0123456789", random() % (size + 1));
    if (start == std::string::npos || random() % 2 == 0) return LLVMFuzzerMutate(bytes, size, room);
    text.replace(start, text.find_first_not_of("0123456789", start) - start, awkward.at(random() % awkward.size()));
    return text.copy(bytes, room);
}
// NOLINTEND(readability-identifier-naming)
