#include "common/files.hpp"

#include <SDL.h>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>
#include <vector>

#include "common/advice.hpp"
#include "common/error.hpp"

namespace fs = std::filesystem;

namespace {

/// In order: an override, the folder above the executable's (a build or a workspace), an installed
/// tree, and the checkout that this was built from.
std::vector<Path> data_folders() {
    std::vector<Path> folders;
    if (const char* chosen = SDL_getenv("COURSE_DATA")) folders.push_back(to_path(chosen));
    const std::unique_ptr<char, decltype(&SDL_free)> executable_folder(SDL_GetBasePath(), SDL_free);
    if (executable_folder) {
        const Path above = (to_path(executable_folder.get()) / "..").lexically_normal();
        folders.push_back(above);
        folders.push_back(above / "share" / "point-to-planet");
    }
    folders.push_back(to_path(COURSE_BUILD_DIR));
    folders.push_back(to_path(COURSE_SOURCE_DIR));
    return folders;
}

}  // namespace

Path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_text(const Path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

Path find_data(const Path& name) {
    std::string tried;
    for (const Path& folder : data_folders()) {
        std::error_code unreadable;
        if (fs::exists(folder / name, unreadable)) return folder / name;
        tried += "\n  " + to_text(folder / name);
    }
    throw Error("cannot find " + to_text(name) + ". Check its spelling" +
                advice(", or set COURSE_DATA to the folder that holds shaders/ and assets/. Tried:" + tried, "."));
}

std::string read_file(const Path& path, std::uintmax_t limit_megabytes) {
    const auto problem = [&](const std::string& cause) { return Error("cannot read " + to_text(path) + ": " + cause); };
    std::error_code failure;
    if (fs::is_directory(path, failure)) throw problem("it is a folder; name a file inside it");
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure) throw problem(failure.message() + "; check the path");
    if (size == 0) throw problem("the file is empty");
    if (size > limit_megabytes << 20)
        throw problem("it is over the limit of " + std::to_string(limit_megabytes) + " MB");

    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) throw problem(std::strerror(errno));
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    const Path partial = Path(path) += "." + std::to_string(SDL_GetPerformanceCounter()) + ".partial";
    std::ofstream file(partial, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    std::error_code failure(file ? 0 : errno, std::generic_category());
    if (file) fs::rename(partial, path, failure);
    if (!file || failure) {
        std::error_code ignored;
        fs::remove(partial, ignored);
        throw Error("cannot write " + to_text(path) + ": " + failure.message());
    }
}
