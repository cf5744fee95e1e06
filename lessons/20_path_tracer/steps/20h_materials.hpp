// The numbers of every material in a scene, laid out for mesh_spot.glsl.
#pragma once

#include "lessons/20_path_tracer/steps/20g_still_life.hpp"

inline std::vector<glm::vec4> material_entries(const std::vector<Prop>& props) {
    std::vector<glm::vec4> entries;
    for (const Prop& prop : props) {
        for (const formats::Material& material : prop.model.materials) {
            const formats::AlphaMode mode = material.alpha_mode;
            entries.emplace_back(material.emissive, material.unlit);
            entries.emplace_back(material.metallic, material.roughness, material.normal_scale, 0.0f);
            entries.emplace_back(mode == formats::AlphaMode::mask, mode == formats::AlphaMode::blend,
                                 material.alpha_cutoff, 0.0f);
        }
    }
    return entries;
}
