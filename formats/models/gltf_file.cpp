// Opens a glTF file. Its buffers and images are taken out before tinygltf sees it: that would copy every buffer, read
// past a broken one, and refuse one with padding at its end or a plus sign in its name.
#include <algorithm>
#include <charconv>
#include <cstring>
#include <nlohmann/json.hpp>
#include <sstream>

#include "formats/models/gltf.hpp"

namespace formats {
namespace {

using Json = nlohmann::json;

struct Chunks {
    std::string_view text, binary;
};

Chunks chunks_of(std::string_view file) {
    if (!file.starts_with("glTF")) return {file, {}};
    const auto part = [&](std::size_t start, std::size_t size) {
        if (start > file.size() || size > file.size() - start) throw Error("the file is cut short");
        return file.substr(start, size);
    };
    const auto number = [&](std::size_t start) {
        std::uint32_t value = 0;
        std::memcpy(&value, part(start, 4).data(), 4);
        return value;
    };
    if (number(4) != 2) throw Error("it is glTF " + std::to_string(number(4)) + "; export it as glTF 2.0");
    file = part(0, number(8));
    const std::string_view text = part(20, number(12));
    const std::size_t next = 20 + text.size();
    if (file.size() < next + 8 || !file.substr(next + 4).starts_with("BIN")) return {text, {}};
    return {text, part(next + 8, number(next))};
}

/// Takes out programs' private notes, and makes sure that what is left is shallow enough to be copied by recursion.
void prune(Json& value, int depth) {
    if (depth > 100) throw Error("its JSON is nested past the limit of 100 levels");
    if (value.is_object()) value.erase("extras");
    if (!value.is_structured()) return;
    for (Json& inner : value) prune(inner, depth + 1);
}

void check_extensions(const Json& root, Model& model) {
    constexpr std::array known{"KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_emissive_strength",
                               "KHR_mesh_quantization", "EXT_texture_webp",    "EXT_texture_avif"};
    const auto lacking = [&](const char* list, std::string_view harmless) {
        std::string names;
        for (const std::string_view name : root.value(list, std::vector<std::string>())) {
            if (name != harmless && std::ranges::count(known, name) == 0) names.append(", ").append(name);
        }
        return names.erase(0, 2);
    };
    // Blender marks its lamps as required, but they are no part of the model's shape or surface.
    if (const std::string names = lacking("extensionsRequired", "KHR_lights_punctual"); !names.empty())
        throw Error("it requires " + names + ", which this program lacks; export it again without that");
    if (const std::string names = lacking("extensionsUsed", ""); !names.empty())
        warn(model, "the model is drawn without " + names);
}

std::string percent_decoded(std::string_view uri) {
    std::string name;
    while (!uri.empty()) {
        unsigned char byte = 0;
        const char* code = uri.data();
        const bool coded =
            uri.size() >= 3 && code[0] == '%' && std::from_chars(code + 1, code + 3, byte, 16).ptr == code + 3;
        name += coded ? static_cast<char>(byte) : code[0];
        uri.remove_prefix(coded ? 3 : 1);
    }
    return name;
}

void parse_with_tinygltf(const std::string& text, tinygltf::Model& json, Model& model) {
    std::string errors, warnings;
    const auto length = static_cast<unsigned>(text.size());
    const bool whole = tinygltf::TinyGLTF().LoadASCIIFromString(&json, &errors, &warnings, text.data(), length, "");
    std::istringstream lines(errors);
    for (std::string line; std::getline(lines, line);) {
        if (line.find("inverseBindMatrices") != std::string::npos) continue;  // glTF lets a skin do without
        if (!whole) throw Error("it is not valid glTF: " + line);
        warn(model, "a part is left out: " + line);
    }
    if (!whole) throw Error("it is not valid glTF");
}

}  // namespace

GltfFile::GltfFile(const Path& path, std::string file, Model& model)
    : surroundings_(model, path), file_(std::move(file)) {
    const Chunks chunks = chunks_of(file_);
    std::string rest;
    try {
        Json root = Json::parse(chunks.text);
        prune(root, 0);
        const Json& given = root.at("asset").at("version");  // in glTF 1, it may be a number
        const std::string version = given.is_string() ? given.get<std::string>() : given.dump();
        if (!version.starts_with('2')) throw Error("it is glTF " + version + "; export it as glTF 2.0");
        check_extensions(root, model);
        if (root["nodes"].size() > 1'000'000) throw Error("it is over the limit of a million nodes");
        for (const Json& buffer : root["buffers"]) {
            std::string_view bytes = buffers_.empty() ? chunks.binary : "";
            if (const std::string uri = buffer.value("uri", ""); !uri.empty()) {
                const auto [other, is_new] = other_files_.try_emplace(uri);
                if (is_new) other->second = read_uri(uri);
                if (is_new) buffer_bytes_ += other->second.size();
                if (buffer_bytes_ > largest_model_megabytes << 20) throw Error("its buffers are over 2,000 MB");
                bytes = other->second;
            }
            buffers_.push_back(bytes);
        }
        buffer_bytes_ += chunks.binary.size();
        for (const Json& image : root["images"])
            images_.push_back({image.value("uri", ""), image.value("bufferView", none)});
        for (const char* taken : {"buffers", "images", "cameras", "extensions"}) root.erase(taken);
        rest = root.dump();
    } catch (const Json::exception& error) {
        throw Error("it is not valid glTF: " + json_cause(error));
    }
    parse_with_tinygltf(rest, json, model);
}

std::string GltfFile::read_uri(const std::string& uri) {
    if (!uri.starts_with("data:")) return surroundings_.read(percent_decoded(uri));
    const std::size_t start = uri.find(";base64,");
    std::vector<unsigned char> bytes;
    std::string kind;  // tinygltf knows only a few kinds, so it is told that all are plain bytes
    if (start == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, kind, "data:application/octet-stream" + uri.substr(start), 0, false))
        throw Error("a data URI is not base64");
    return {bytes.begin(), bytes.end()};
}

std::string_view GltfFile::view(int index) const {
    const tinygltf::BufferView& view = entry(json.bufferViews, index, "buffer view");
    const std::string_view buffer = entry(buffers_, view.buffer, "buffer");
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset)
        throw Error("buffer view " + std::to_string(index) + " runs past the end of buffer " +
                    std::to_string(view.buffer) + ", which may be cut short");
    return buffer.substr(view.byteOffset, view.byteLength);
}

int GltfFile::image(int index) {
    const Source& source = entry(images_, index, "image");
    const bool inside = source.uri.empty() || source.uri.starts_with("data:");
    return surroundings_.image(inside ? "image " + std::to_string(index) : source.uri, [&] {
        return source.uri.empty() ? std::string(view(source.view)) : read_uri(source.uri);
    });
}

void GltfFile::spend(std::uint64_t numbers) {
    spent_ += numbers;
    if (spent_ > 500'000'000) throw Error("its arrays are over the limit of 500 million numbers; simplify it first");
}

}  // namespace formats
