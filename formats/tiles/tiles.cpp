#include "formats/tiles/tiles.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

#include "common/error.hpp"
#include "formats/tiles/folder.hpp"
#include "formats/tiles/server.hpp"

namespace formats {
namespace {

/// Where a window's samples fall among the pixels of the zoom whose pixels are most like its cells in size.
/// In every layout, columns follow longitude alone and rows follow latitude alone.
class Footprint {
public:
    Footprint(const TileStore& store, const TileWindow& window) : side(store.side_pixels) {
        const TileLayout& layout = store.layout;
        const auto map_at = [&](int index) {
            return layout.map_from_lon_lat(window.north_west + glm::dvec2(index, -index) * window.step_degrees);
        };
        const double tall = std::max(map_at(window.samples / 2 + 1).y - map_at(window.samples / 2).y, 1e-12);
        const double cell = std::sqrt(window.step_degrees * layout.root_columns() / 360.0 * tall);
        zoom = std::clamp(static_cast<int>(std::lround(-std::log2(cell * side))), 0, store.finest_zoom);
        rows = glm::int64{side} << zoom;
        columns = rows * layout.root_columns();
        top_row = layout.grid == TileLayout::Grid::geodetic ? rows / 2 : 0;

        const auto scale = static_cast<double>(rows);
        for (int index = 0; index < window.samples; ++index) {
            const glm::dvec2 map = map_at(index);
            const bool past_pole = map.y < 0.0 || map.y > 1.0;
            const bool beside = map.y < store.map_least.y - 1.0 / scale || map.y > store.map_most.y + 1.0 / scale;
            across[index] = map.x * scale - 0.5;
            if (past_pole ? layout.grid != TileLayout::Grid::mercator : !beside) down[index] = map.y * scale - 0.5;
        }
    }

    /// The tile that a pixel is in, and where in it.
    std::pair<TileId, glm::ivec2> locate(glm::int64 x, glm::int64 y) const {
        const glm::i64vec2 pixel((x + columns) % columns, std::clamp(y, top_row, rows - 1));
        const glm::ivec2 tile(pixel / glm::int64{side});
        return {{zoom, tile.x, tile.y}, pixel % glm::int64{side}};
    }

    std::map<int, double> across, down;  ///< by the sample's column and row. Rows off the map are left out

private:
    int side, zoom = 0;
    glm::int64 rows = 0, columns = 0, top_row = 0;
};

/// Calls `put(x, y, premultiplied colour)` for the window's samples.
void resample(TileStore& store, const TileWindow& window, const auto& put) {
    const Footprint footprint(store, window);
    std::map<TileId, TileStore::Picture> held;
    auto last = held.end();
    const auto pixel = [&](glm::int64 x, glm::int64 y) {
        const auto [id, inside] = footprint.locate(x, y);
        if (last == held.end() || last->first != id) last = held.find(id);
        if (last == held.end()) last = held.emplace(id, store.picture(id)).first;
        return last->second ? glm::vec4(last->second->at(inside.x, inside.y)) : glm::vec4(0.0f);
    };
    for (const auto& [y, down] : footprint.down) {
        for (const auto& [x, across] : footprint.across) put(x, y, bilinear(pixel, {across, down}));
    }
}

/// The two encodings cannot be confused: any height on the Earth has a red of 0 to 2 in one, and 85 to 163 in the
/// other.
float metres_from(glm::dvec3 colour) {
    const double count = (colour.r * 256.0 + colour.g) * 256.0 + colour.b;
    const double terrain_rgb = count / 10.0 - 10000.0, terrarium = count / 256.0 - 32768.0;
    for (const double metres : {terrain_rgb, terrarium}) {
        if (metres > -12000.0 && metres < 9700.0) return static_cast<float>(metres);
    }
    return no_height;
}

}  // namespace

bool is_address(const std::string& text) {
    static const std::regex scheme("^https?://", std::regex::icase);
    return std::regex_search(text.substr(0, 8), scheme);
}

std::string host_of(const std::string& address) {
    const std::string rest = Download{address}.name().substr(address.find("//") + 2);
    const std::string host = rest.substr(0, rest.find('/'));
    return host.starts_with("{s}.") ? host.substr(4) : host;
}

TileMap::TileMap(const std::string& folder_or_address, int layout_index, Of content) {
    if (is_address(folder_or_address)) {
        store_ = std::make_shared<ServerStore>(folder_or_address, layout_index);
    } else if (content == Of::heights || folder_or_address.find("{x}") != std::string::npos) {
        throw Error(Download{folder_or_address}.name() +
                    " is no address of tiles, which starts with https:// or http://");
    } else {
        store_ = std::make_shared<FolderStore>(to_path(folder_or_address), layout_index);
    }
    if (content == Of::colours) return;

    store_->enlarges = false;  // rounding a blend of reds would be out by hundreds of metres
    const auto is_wrong = [](glm::u8vec4 pixel) { return pixel.a == 255 && std::isnan(metres_from(pixel)); };
    for (const TileId id : {TileId{0, 0, 0}, TileId{1, 0, 0}}) {
        const TileStore::Picture picture = store_->picture(id);
        if (picture && 100 * std::ranges::count_if(picture->pixels, is_wrong) > std::ssize(picture->pixels)) {
            throw Error(Download{folder_or_address}.name() + " has pictures, not Terrarium or Terrain-RGB heights");
        }
    }
}

glm::dvec2 TileMap::middle_lon_lat() const {
    const glm::dvec2 middle = 0.5 * (store_->north_west + store_->south_east);
    return {std::remainder(middle.x, 360.0), std::clamp(middle.y, -90.0, 90.0)};
}

double TileMap::span_degrees() const {
    const glm::dvec2 span = store_->south_east - store_->north_west;
    return std::max(span.x * std::cos(glm::radians(middle_lon_lat().y)), -span.y);
}

Files TileMap::files(const TileWindow& window) const {
    const Footprint footprint(*store_, window);
    std::set<int> columns, rows;
    for (const int next : {0, 1}) {
        const auto pixel = [&](double position) { return static_cast<glm::int64>(std::floor(position)) + next; };
        for (const auto& [x, across] : footprint.across) columns.insert(footprint.locate(pixel(across), 0).first.x);
        for (const auto& [y, down] : footprint.down) rows.insert(footprint.locate(0, pixel(down)).first.y);
    }
    Files all;
    for (const int y : rows) {
        for (const int x : columns) all = std::move(all) + store_->files({footprint.locate(0, 0).first.level, x, y});
    }
    return all;
}

void TileMap::drape(Image& colours, const TileWindow& window) const {
    resample(*store_, window, [&](int x, int y, glm::vec4 over) {
        glm::u8vec4& under = colours.at(x, y);
        under = glm::min(over + glm::vec4(under) * (1.0f - over.a / 255.0f) + 0.5f, 255.0f);
    });
}

void TileMap::drape(HeightGrid& heights, const TileWindow& window) const {
    resample(*store_, window, [&](int x, int y, glm::vec4 colour) {
        const float metres = colour.a > 254.999f ? metres_from(colour) : no_height;
        if (std::isnan(metres)) return;
        // Many maps have no sea floor, but a flat sea at 0. It is given the depth that was there, or else a metre.
        float& height = heights.at(x, y);
        height = std::abs(metres) < 0.01f ? std::min(height, -1.0f) : metres;
    });
}

}  // namespace formats
