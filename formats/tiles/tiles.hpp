// A user's folder of map tiles. docs/tile-files.md says what is accepted.
#pragma once

#include <memory>
#include <vector>

#include "common/image.hpp"

namespace formats {

/// The names that --layout takes. The first is "auto", which goes by the files that were left with the tiles.
extern const std::vector<std::string> layout_names;

class TileStore;

class TileFolder {
public:
    /// The folder holds pictures named ZOOM/X/Y. `layout_index` counts through layout_names.
    TileFolder(const Path& folder, int layout_index);

    /// The middle of what the folder covers, and the longer side of that as an angle at the Earth's centre.
    glm::dvec2 middle_lon_lat() const;
    double span_degrees() const;

    /// Lays the tiles over a picture of plain longitude and latitude, north up. Its first pixel's centre is at
    /// `north_west`, and pixels are `step_degrees` apart. Many threads may do so at once.
    void drape(Image& colours, glm::dvec2 north_west, double step_degrees) const;

private:
    std::shared_ptr<TileStore> store_;
};

}  // namespace formats
