// What the parts of the glTF reader share. tinygltf checks neither indices nor sizes, so each is checked as it is used.
#pragma once

#include <tiny_gltf.h>

#include "formats/models/surroundings.hpp"

namespace formats {

/// The index, if the list has such an entry. `what` names the entry in the error.
template <class List>
int checked(int index, const List& list, const char* what) {
    if (index >= 0 && index < std::ssize(list)) return index;
    throw Error("it refers to " + (what + (" " + std::to_string(index))) + ", but has " + std::to_string(list.size()));
}

template <class List>
const auto& entry(const List& list, int index, const char* what) {
    return list[checked(index, list, what)];
}

float to_float(double number, const char* what);

/// A vector or matrix from a list of numbers, or `fallback` if that is empty.
template <class Floats>
Floats to_floats(const std::vector<double>& numbers, Floats fallback, const char* what) {
    if (!numbers.empty() && numbers.size() * sizeof(float) != sizeof(Floats))
        throw Error(what + (" has " + std::to_string(numbers.size())) + " numbers");
    auto* floats = reinterpret_cast<float*>(&fallback);
    for (const double number : numbers) *floats++ = to_float(number, what);
    return fallback;
}

/// A .gltf or .glb file, and the buffers that it names.
class GltfFile {
public:
    GltfFile(const Path& path, std::string file, Model& model);
    GltfFile(const GltfFile&) = delete;

    tinygltf::Model json;

    std::string_view view(int index) const;
    /// The place among the model's images of one of the file's, which is decoded when it is first asked for.
    int image(int index);
    /// Counts numbers that are about to be kept against the limit, since a small file can ask for very many.
    void spend(std::uint64_t numbers);
    std::uint64_t buffer_bytes() const { return buffer_bytes_; }

private:
    struct Source {
        std::string uri;
        int view = none;
    };
    std::string read_uri(const std::string& uri);

    Surroundings surroundings_;
    std::string file_;
    std::map<std::string, std::string> other_files_;
    std::vector<std::string_view> buffers_;
    std::vector<Source> images_;
    std::uint64_t buffer_bytes_ = 0, spent_ = 0;
};

/// An array in a buffer, with its type, its stride and its sparse changes.
class Accessor {
public:
    /// Its elements must have `width` numbers, or else `other_width`. `use` names it in errors.
    Accessor(GltfFile& file, int index, const std::string& use, int width, int other_width = 0);

    std::size_t count = 0;

    /// Sets as many of the numbers as the element has.
    void read(std::size_t element, float* numbers) const;
    std::uint32_t whole_number(std::size_t element) const;
    Error problem(const std::string& cause) const;

private:
    const char* locate(std::size_t element) const;

    std::string name_;
    int type_ = 0, width_ = 0;
    bool normalised_ = false;
    std::size_t size_ = 0, stride_ = 0;  ///< bytes in a number, and from one element to the next
    const char *first_ = nullptr, *changes_ = nullptr;
    std::vector<std::uint32_t> changed_;
};

void read_materials(GltfFile& file, Model& model);
void read_meshes(GltfFile& file, Model& model);

}  // namespace formats
