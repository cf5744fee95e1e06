// Cheaper look-ups for the models that furnish a scene. Step 16n builds this.
#pragma once

#include "lessons/render/model_materials.hpp"

/// At low quality, maps that would blend two mipmap levels read only the nearer one.
inline formats::Model with_quick_maps(formats::Model model) {
    using enum formats::Filter;
    for (formats::Material& material : model.materials) {
        for (const MapKind& kind : map_kinds) {
            formats::Filter& filter = (material.*kind.map).sampler.minify;
            if (filter == linear_mipmap_linear) filter = by_quality(linear_mipmap_nearest, filter);
        }
    }
    return model;
}
