// Photographs as textures, and how each is shown.
#pragma once

#include "common/texture.hpp"
#include "formats/pictures/album.hpp"
#include "lessons/12_gravity_gallery/exhibition.hpp"

inline formats::Album shipped_album() {
    std::vector<Path> files;
    for (const std::string name : {"photos/rocket", "photos/astronaut", "planets/earth", "photos/chelsea",
                                   "planets/jupiter", "photos/coffee", "photos/hubble", "planets/mars"}) {
        files.push_back(find_data("assets/" + name + ".jpg"));
    }
    return {files, "assets/"};
}

/// A slab, and how it looks.
struct Exhibit {
    Slab slab;
    GLuint picture = 0;
    glm::vec3 frame_colour{0.0f};
    float frame_share = 0.0f;  ///< of the border; the rest is the card mount
};

constexpr glm::vec3 ebony(0.022f, 0.02f, 0.02f), gilt(0.72f, 0.46f, 0.13f), walnut(0.17f, 0.07f, 0.03f);

struct Photographs {
    void add(const std::vector<formats::Picture>& pictures) {
        for (const formats::Picture& picture : pictures) {
            textures.emplace_back(picture);
            aspects.push_back(static_cast<float>(picture.full_size.x) / static_cast<float>(picture.full_size.y));
        }
    }

    std::vector<Exhibit> on(const std::vector<Slab>& slabs) const {
        std::vector<Exhibit> exhibits;
        exhibits.reserve(slabs.size());
        for (std::size_t i = 0; i < slabs.size(); ++i) {
            exhibits.push_back({slabs[i], textures[i], std::array{ebony, gilt, walnut}[i % 3], 0.45f});
        }
        return exhibits;
    }

    std::vector<Texture> textures;
    std::vector<float> aspects;
};
