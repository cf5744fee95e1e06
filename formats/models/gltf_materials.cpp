// Reads glTF's materials, with their textures and samplers.
#include <algorithm>
#include <cmath>

#include "formats/models/gltf.hpp"

namespace formats {
namespace {

/// The numbers that an extension gives under this key: one, several or none.
std::vector<double> numbers_in(const tinygltf::ExtensionMap& extensions, const char* name, const char* key) {
    const auto found = extensions.find(name);
    if (found == extensions.end() || !found->second.Has(key)) return {};
    const tinygltf::Value& value = found->second.Get(key);
    if (value.IsNumber()) return {value.GetNumberAsDouble()};
    std::vector<double> numbers(value.ArrayLen());
    for (int i = 0; i < std::ssize(numbers); ++i) numbers[i] = value.Get(i).GetNumberAsDouble();
    return numbers;
}

int to_index(const std::vector<double>& numbers, int fallback) {
    return numbers.empty() ? fallback : static_cast<int>(std::clamp(numbers[0], -1e9, 1e9));
}

template <class Choice>
void choose(Choice& choice, int number, std::initializer_list<Choice> allowed) {
    if (std::ranges::count(allowed, static_cast<Choice>(number)) > 0) choice = static_cast<Choice>(number);
}

Sampler read_sampler(const tinygltf::Sampler& source) {
    using enum Filter;
    Sampler sampler;
    choose(sampler.magnify, source.magFilter, {nearest});
    choose(sampler.minify, source.minFilter,
           {nearest, linear, nearest_mipmap_nearest, linear_mipmap_nearest, nearest_mipmap_linear});
    choose(sampler.wrap_u, source.wrapS, {Wrap::clamp_to_edge, Wrap::mirrored_repeat});
    choose(sampler.wrap_v, source.wrapT, {Wrap::clamp_to_edge, Wrap::mirrored_repeat});
    return sampler;
}

template <class TextureInfo>
Map read_map(GltfFile& file, const TextureInfo& info, Model& model) {
    if (info.index == none) return {};
    const auto given = [&](const char* key) { return numbers_in(info.extensions, "KHR_texture_transform", key); };
    Map map{.uv_set = to_index(given("texCoord"), info.texCoord)};
    if (map.uv_set != 0 && map.uv_set != 1) {
        warn(model,
             "a texture is left out: it uses TEXCOORD_" + std::to_string(map.uv_set) + ", and two sets are read");
        return {};
    }
    const glm::vec2 offset = to_floats(given("offset"), glm::vec2(0.0f), "a texture's offset");
    const glm::vec2 scale = to_floats(given("scale"), glm::vec2(1.0f), "a texture's scale");
    const float angle = to_floats(given("rotation"), 0.0f, "a texture's rotation");
    map.transform = {scale.x * glm::vec3(std::cos(angle), -std::sin(angle), 0.0f),
                     scale.y * glm::vec3(std::sin(angle), std::cos(angle), 0.0f), glm::vec3(offset, 1.0f)};

    const tinygltf::Texture& texture = entry(file.json.textures, info.index, "texture");
    if (texture.sampler != none) map.sampler = read_sampler(entry(file.json.samplers, texture.sampler, "sampler"));
    int source = texture.source;  // a PNG or JPEG, which opens everywhere
    for (const char* extension : {"EXT_texture_webp", "EXT_texture_avif"})
        if (source == none) source = to_index(numbers_in(texture.extensions, extension, "source"), none);
    if (source == none) warn(model, "texture " + std::to_string(info.index) + " is left out: it has no picture");
    if (source != none) map.image = file.image(source);
    return map;
}

float fraction(double number) {
    return static_cast<float>(std::clamp(number, 0.0, 1.0));
}

}  // namespace

void read_materials(GltfFile& file, Model& model) {
    for (const tinygltf::Material& source : file.json.materials) {
        const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
        const auto strength = numbers_in(source.extensions, "KHR_materials_emissive_strength", "emissiveStrength");
        const glm::vec3 emissive = to_floats(source.emissiveFactor, glm::vec3(0.0f), "an emissive colour") *
                                   to_floats(strength, 1.0f, "an emissive strength");
        model.materials.push_back({
            .name = source.name,
            .base_colour = glm::clamp(to_floats(pbr.baseColorFactor, glm::vec4(1.0f), "a base colour"), 0.0f, 1.0f),
            .metallic = fraction(pbr.metallicFactor),
            .roughness = fraction(pbr.roughnessFactor),
            .emissive = glm::clamp(emissive, 0.0f, 1e9f),
            .normal_scale = to_float(source.normalTexture.scale, "a normal map's scale"),
            .occlusion_strength = fraction(source.occlusionTexture.strength),
            .base_colour_map = read_map(file, pbr.baseColorTexture, model),
            .emissive_map = read_map(file, source.emissiveTexture, model),
            .metallic_roughness_map = read_map(file, pbr.metallicRoughnessTexture, model),
            .normal_map = read_map(file, source.normalTexture, model),
            .occlusion_map = read_map(file, source.occlusionTexture, model),
            .alpha_mode = source.alphaMode == "MASK"    ? AlphaMode::mask
                          : source.alphaMode == "BLEND" ? AlphaMode::blend
                                                        : AlphaMode::opaque,
            .alpha_cutoff = to_float(source.alphaCutoff, "an alpha cutoff"),
            .double_sided = source.doubleSided,
            .unlit = source.extensions.contains("KHR_materials_unlit"),
        });
    }
}

}  // namespace formats
