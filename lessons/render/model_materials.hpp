// A model's materials on the GPU, for shaders/include/model_maps.glsl. Step 16e builds this.
#pragma once

#include <algorithm>
#include <tuple>

#include "common/texture.hpp"
#include "lessons/render/program_variants.hpp"

/// The five kinds of map, in the order that the shader numbers them.
struct MapKind {
    formats::Map formats::Material::*map;
    const char *sampler, *feature;
    GLenum format;
};
constexpr std::array<MapKind, 5> map_kinds{{
    {&formats::Material::base_colour_map, "base_colour_map", "BASE_COLOUR_MAP", GL_SRGB8_ALPHA8},
    {&formats::Material::emissive_map, "emissive_map", "EMISSIVE_MAP", GL_SRGB8_ALPHA8},
    {&formats::Material::metallic_roughness_map, "metallic_roughness_map", "METALLIC_ROUGHNESS_MAP", GL_RGBA8},
    {&formats::Material::occlusion_map, "occlusion_map", "OCCLUSION_MAP", GL_RGBA8},
    {&formats::Material::normal_map, "normal_map", "NORMAL_MAP", GL_RGBA8},
}};

inline Texture sampled_as(const formats::Sampler& sampler, const Image& image, GLenum format) {
    const Image fitting = shrink_to_fit(image, gl_integer(GL_MAX_TEXTURE_SIZE));
    const Sampling sampling{static_cast<GLenum>(sampler.minify), static_cast<GLenum>(sampler.wrap_u),
                            static_cast<GLenum>(sampler.wrap_v)};
    Texture texture(fitting.size, format, fitting.pixels.data(), sampling);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, static_cast<GLint>(sampler.magnify));
    return texture;
}

inline std::string material_features(const formats::Material& material) {
    std::string features = feature("UNLIT", material.unlit);
    bool moved = false;
    for (const MapKind& kind : map_kinds) {
        const formats::Map& map = material.*kind.map;
        features += feature(kind.feature, map.image != formats::none);
        moved |= map.uv_set != 0 || map.transform != glm::mat3(1.0f);
    }
    return features + feature("MOVED_MAPS", moved);
}

class ModelMaterials {
public:
    explicit ModelMaterials(const formats::Model& model) {
        for (const formats::Material& material : model.materials) {
            for (const MapKind& kind : map_kinds) {
                const formats::Map& map = material.*kind.map;
                if (map.image == formats::none || textures.contains(key(map, kind))) continue;
                textures[key(map, kind)] = sampled_as(map.sampler, model.images[map.image], kind.format);
            }
        }
    }

    void bind(Program& program, const formats::Material& material) const {
        program.set("base_colour_factor", material.base_colour);
        program.set("emissive_factor", material.emissive);
        program.set("metallic_roughness_factor", glm::vec2(material.metallic, material.roughness));
        program.set("occlusion_strength", material.occlusion_strength);
        program.set("normal_scale", material.normal_scale);
        program.set("alpha_cutoff", material.alpha_cutoff);
        for (std::size_t i = 0; i < map_kinds.size(); ++i) {
            const formats::Map& map = material.*map_kinds[i].map;
            if (map.image == formats::none) continue;
            program.bind(map_kinds[i].sampler, textures.at(key(map, map_kinds[i])));
            program.set("map_uv_sets[" + std::to_string(i) + "]", map.uv_set);
            program.set("map_transforms[" + std::to_string(i) + "]", map.transform);
        }
    }

private:
    /// Maps that agree in all of these share a texture.
    using Key = std::tuple<int, GLenum, formats::Filter, formats::Filter, formats::Wrap, formats::Wrap>;
    static Key key(const formats::Map& map, const MapKind& kind) {
        const auto& [magnify, minify, wrap_u, wrap_v] = map.sampler;
        return {map.image, kind.format, magnify, minify, wrap_u, wrap_v};
    }

    std::map<Key, Texture> textures;
};
