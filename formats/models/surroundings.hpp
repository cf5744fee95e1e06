// What both readers need around a model's own file: the files that it names, its pictures, and its limits.
#pragma once

#include <functional>
#include <map>

#include "common/error.hpp"
#include "formats/models/model.hpp"
#include "formats/text.hpp"

namespace formats {

constexpr std::uintmax_t largest_model_megabytes = 2000;

/// Adds the warning, unless it is there already, or there are too many to read.
void warn(Model& model, const std::string& warning);

/// Throws if the text is UTF-16, as Notepad and PowerShell may save it. The error calls the file `name`.
void refuse_utf16(std::string_view text, const std::string& name);

class Surroundings {
public:
    Surroundings(Model& model, const Path& model_file);

    /// Reads a file that the model names, as it was written on any machine. It is looked for by less and less of its
    /// path, in letters of either case, beside the model and in a folder called textures.
    std::string read(std::string name);

    /// The picture's place in the model's images, where it is put only once. If it cannot be had, a warning and `none`.
    int image(const std::string& name, const std::function<std::string()>& bytes);
    int add(Image image);

private:
    Path follow(Path place, std::string_view name);

    Model& model_;
    Path folder_;
    std::map<Path, std::map<std::string, Path>> listings_;  ///< each folder's files, by their names in lower case
    std::map<std::string, int> images_;
    std::uint64_t pixels_ = 0;
};

Model read_gltf(const Path& path, std::string bytes);
Model read_obj(const Path& path, std::string text);

}  // namespace formats
