#include "formats/tiles/tiles.hpp"

#include <algorithm>
#include <cmath>

#include "formats/tiles/store.hpp"

namespace formats {

TileFolder::TileFolder(const Path& folder, int layout_index)
    : store_(std::make_shared<TileStore>(folder, layout_index)) {}

glm::dvec2 TileFolder::middle_lon_lat() const {
    const glm::dvec2 middle = 0.5 * (store_->north_west + store_->south_east);
    return {std::remainder(middle.x, 360.0), std::clamp(middle.y, -90.0, 90.0)};
}

double TileFolder::span_degrees() const {
    const glm::dvec2 span = store_->south_east - store_->north_west;
    return std::max(span.x * std::cos(glm::radians(middle_lon_lat().y)), -span.y);
}

void TileFolder::drape(Image& colours, glm::dvec2 north_west, double step_degrees) const {
    const TileLayout& layout = store_->layout;
    const int side_pixels = store_->side_pixels;
    // In every layout, columns follow longitude alone and rows follow latitude alone.
    const auto map_at = [&](int index) {
        return layout.map_from_lon_lat(north_west + glm::dvec2(index, -index) * step_degrees);
    };
    // Take the zoom whose pixels are most like the tile's cells in size.
    const double cell = std::sqrt(step_degrees * layout.root_columns() / 360.0 *
                                  std::max(map_at(colours.size.y / 2 + 1).y - map_at(colours.size.y / 2).y, 1e-12));
    const int zoom = std::clamp(static_cast<int>(std::lround(-std::log2(cell * side_pixels))), 0, store_->finest_zoom);
    const glm::int64 rows = glm::int64{side_pixels} << zoom, columns = rows * layout.root_columns();
    const glm::int64 top_row = layout.grid == TileLayout::Grid::geodetic ? rows / 2 : 0;

    std::map<TileId, TileStore::Picture> held;
    auto last = held.end();
    const auto pixel = [&](glm::int64 x, glm::int64 y) {
        x = (x + columns) % columns;
        y = std::clamp(y, top_row, rows - 1);
        const TileId id{zoom, static_cast<int>(x / side_pixels), static_cast<int>(y / side_pixels)};
        if (last == held.end() || last->first != id) last = held.find(id);
        if (last == held.end()) last = held.emplace(id, store_->picture(id)).first;
        if (!last->second) return glm::vec4(0.0f);
        return glm::vec4(last->second->at(static_cast<int>(x % side_pixels), static_cast<int>(y % side_pixels)));
    };
    std::vector<double> across(colours.size.x);
    for (int x = 0; x < colours.size.x; ++x) across[x] = map_at(x).x;
    const glm::dvec2 margin(1.0 / static_cast<double>(rows));
    for (int y = 0; y < colours.size.y; ++y) {
        const double down = map_at(y).y;
        const bool past_pole = down < 0.0 || down > 1.0;
        if (past_pole ? layout.grid == TileLayout::Grid::mercator
                      : down < store_->map_least.y - margin.y || down > store_->map_most.y + margin.y) {
            continue;
        }
        for (int x = 0; x < colours.size.x; ++x) {
            const glm::vec4 over = bilinear(pixel, glm::dvec2(across[x], down) * static_cast<double>(rows) - 0.5);
            glm::u8vec4& under = colours.at(x, y);
            under = glm::min(over + glm::vec4(under) * (1.0f - over.a / 255.0f) + 0.5f, 255.0f);
        }
    }
}

}  // namespace formats
