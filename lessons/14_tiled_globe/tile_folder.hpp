// The reader's own tiles, as gdal2tiles writes them, redrawn to fit the globe's. No OpenGL here.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "common/image.hpp"
#include "lessons/14_tiled_globe/tile_layout.hpp"
#include "lessons/14_tiled_globe/view.hpp"

class TileFolder {
public:
    /// The folder holds ZOOM/X/Y.png or .jpg. `layout_index` is as for find_layout.
    TileFolder(Path path, int layout_index);

    /// Looks straight down on all that the folder covers, if that is at sea level.
    Pose overview() const;

    /// Lays the pictures over one globe tile's samples. Many threads may do so at once.
    void drape(Image& colours, const TileId& tile);

private:
    using Picture = std::shared_ptr<const Image>;  // premultiplied; null where there is nothing

    void measure(const Path& file);
    Picture picture(const TileId& id);
    Picture read(const TileId& id);
    Picture from_parent(const TileId& id);
    Picture from_children(const TileId& id);

    Path folder;
    std::string extension;
    TileLayout layout;
    int coarsest_zoom = 0, finest_zoom = 0, side_pixels = 0;
    glm::dvec2 map_least{0.0}, map_most{0.0};
    std::set<TileId> occupied;  // the coarsest zoom's tiles, and the ancestors that they would have

    std::mutex guard;                                        // over what follows
    std::map<TileId, std::pair<Picture, long long>> recent;  // and when each was last used
    long long uses = 0;
    int warnings = 0;
};
