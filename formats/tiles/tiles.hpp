// A user's map, as tiles in a folder or on a server. docs/tile-files.md says what is accepted.
#pragma once

#include <memory>
#include <vector>

#include "common/image.hpp"
#include "formats/heights/height_grid.hpp"
#include "formats/tiles/downloads.hpp"

namespace formats {

/// The names that --layout takes. The first is "auto", which goes by the files that were left with the tiles.
extern const std::vector<std::string> layout_names;

/// A square grid of plain longitude and latitude, north up.
struct TileWindow {
    glm::dvec2 north_west{0.0};  ///< the first sample's place
    double step_degrees = 0.0;
    int samples = 0;  ///< along each side
};

bool is_address(const std::string& text);
std::string host_of(const std::string& address);

class TileStore;

class TileMap {
public:
    enum class Of { colours, heights };

    /// A folder of pictures named ZOOM/X/Y, or an address with {z}, {x} and {y} in it, as heights must be.
    /// `layout_index` counts through layout_names.
    TileMap(const std::string& folder_or_address, int layout_index, Of content = Of::colours);

    /// The middle of what the map covers, and the longer side of that as an angle at the Earth's centre.
    glm::dvec2 middle_lon_lat() const;
    double span_degrees() const;

    /// What must have arrived before the map is laid over a window.
    Files files(const TileWindow& window) const;
    /// Each changes only the samples that the map covers. Many threads may do so at once.
    void drape(Image& colours, const TileWindow& window) const;
    void drape(HeightGrid& heights, const TileWindow& window) const;

private:
    std::shared_ptr<TileStore> store_;
};

}  // namespace formats
