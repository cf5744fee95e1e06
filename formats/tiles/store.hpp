// The pictures of a map of tiles: read when needed, and made up from other zooms where one is missing.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "common/image.hpp"
#include "formats/tiles/downloads.hpp"
#include "formats/tiles/layout.hpp"

namespace formats {

/// Columns count east from 180°W, and rows south.
struct TileId {
    int level = 0, x = 0, y = 0;
    auto operator<=>(const TileId&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// Blends the four pixels that `at` gives round a position, where whole numbers are the pixels' centres.
glm::vec4 bilinear(const auto& at, glm::dvec2 position) {
    const glm::i64vec2 low(glm::floor(position));
    const glm::vec2 t(position - glm::dvec2(low));
    return glm::mix(glm::mix(at(low.x, low.y), at(low.x + 1, low.y), t.x),
                    glm::mix(at(low.x, low.y + 1), at(low.x + 1, low.y + 1), t.x), t.y);
}

constexpr int largest_side_pixels = 2048;

/// The image, unless it is not square or is too large.
Image checked_tile(Image image, const std::string& name);

class TileStore {
public:
    using Picture = std::shared_ptr<const Image>;  // premultiplied; null where there is nothing

    virtual ~TileStore() = default;

    /// What must have arrived before that picture is asked for.
    virtual Files files(const TileId&) const { return {}; }
    /// Many threads may ask at once.
    Picture picture(const TileId& id);

    TileLayout layout;
    int coarsest_zoom = 0, finest_zoom = 0, side_pixels = 0;
    glm::dvec2 map_least{0.0}, map_most{0.0};
    glm::dvec2 north_west{0.0}, south_east{0.0};  // in degrees; the east may be past 180
    bool enlarges = true;                         // a parent, in place of a tile that is missing

protected:
    std::set<TileId> occupied;  // the coarsest zoom's tiles, and the ancestors that they would have

private:
    virtual std::optional<Image> load(const TileId& id) = 0;
    Picture read(const TileId& id);
    Picture from_parent(const TileId& id);
    Picture from_children(const TileId& id);

    std::mutex guard;                                        // over what follows
    std::map<TileId, std::pair<Picture, long long>> recent;  // and when each was last used
    long long uses = 0;
    int warnings = 0;
};

}  // namespace formats
