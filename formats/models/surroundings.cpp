#include "formats/models/surroundings.hpp"

#include <algorithm>

#include "formats/pictures/pictures.hpp"

namespace formats {

namespace fs = std::filesystem;

void warn(Model& model, const std::string& warning) {
    constexpr std::size_t most = 20;
    if (model.warnings.size() > most || std::ranges::count(model.warnings, warning) > 0) return;
    model.warnings.push_back(model.warnings.size() < most ? warning : "there are more warnings than these");
}

void refuse_utf16(std::string_view text, const std::string& name) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        throw Error(name + " is UTF-16; save it as UTF-8");
}

Surroundings::Surroundings(Model& model, const Path& model_file)
    : model_(model), folder_(fs::absolute(model_file).parent_path()) {}

/// The file, or an empty path.
Path Surroundings::follow(Path place, std::string_view name) {
    std::error_code missing;
    for (const Path& part : to_path(name).relative_path()) {
        if (fs::exists(place / part, missing)) {
            place /= part;
            continue;
        }
        const auto [listing, is_new] = listings_.try_emplace(fs::canonical(place, missing));
        if (is_new) {
            for (const auto& entry : fs::directory_iterator(place, missing))
                listing->second.emplace(lower_case(to_text(entry.path().filename())), entry.path());
        }
        const auto match = listing->second.find(lower_case(to_text(part)));
        if (match == listing->second.end()) return {};
        place = match->second;
    }
    return fs::is_regular_file(place, missing) ? place : Path();
}

std::string Surroundings::read(std::string name) {
    if (name.size() > 1000) throw Error("a file's name is over the limit of 1,000 bytes");
    const std::string as_written = name;
    std::ranges::replace(name, '\\', '/');
    std::vector<std::string> guesses{name};
    for (std::size_t slash = 0; slash < name.size(); ++slash)
        if (name[slash] == '/') guesses.push_back(name.substr(slash + 1));
    guesses.insert(guesses.end(), {"textures/" + guesses.back(), "../textures/" + guesses.back()});

    // An absolute path is followed only on the model's own drive, since Windows takes //host/file from the network.
    Path found = to_path(name).has_root_directory() ? follow(folder_.root_path(), name) : Path();
    for (const std::string& guess : guesses)
        if (found.empty()) found = follow(folder_, guess);
    if (!found.empty()) return read_file(found, largest_model_megabytes);
    if (name.find("://") != std::string::npos && !name.starts_with("file:"))
        throw Error(as_written + " is a URL, and nothing is fetched; save that file beside the model");
    throw Error(as_written + " is missing; put it beside the model");
}

int Surroundings::image(const std::string& name, const std::function<std::string()>& bytes) {
    const auto [known, is_new] = images_.try_emplace(name, none);
    if (!is_new) return known->second;
    Image picture;
    try {
        picture = decode_picture(bytes(), name, {.longest_side = 8192, .numbers = true, .turn_upright = false});
    } catch (const Error& error) {
        warn(model_, std::string("a texture is left out: ") + error.what());
        return none;
    }
    return known->second = add(std::move(picture));
}

int Surroundings::add(Image image) {
    pixels_ += image.pixels.size();
    if (pixels_ > 600'000'000) throw Error("its textures are over the limit of 600 megapixels; scale them down first");
    model_.images.push_back(std::move(image));
    return static_cast<int>(model_.images.size()) - 1;
}

}  // namespace formats
