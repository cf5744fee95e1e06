#include "lessons/14_tiled_globe/pyramid.hpp"

#include <sstream>

#include "common/error.hpp"
#include "lessons/14_tiled_globe/loader.hpp"

namespace {

Image read_sized(const Path& path, glm::ivec2 size) {
    Image image = read_image(path);
    if (image.size != size) throw Error(to_text(path) + " is the wrong size; delete its folder and build again");
    return image;
}

}  // namespace

Pyramid::Pyramid(Style chosen, std::shared_ptr<formats::TileFolder> overlay)
    : style(chosen), pictures(std::move(overlay)), folder(fetch_pyramid({"index.txt", "gullies.png"})) {
    if (pictures) style.invent = false;  // made-up hills would not match real pictures
    gullies = read_sized(folder / "gullies.png", {tile_cells, 8 * tile_cells});
    std::istringstream lines(read_file(folder / "index.txt"));
    for (TileId first, last; lines >> first.level >> first.x >> first.y >> last.x >> last.y;) {
        index.push_back({first, last});
    }
}

int Pyramid::deepest_level() const {
    return pictures ? 23 : 20;  // cells of 1 cm, or of 7 cm
}

std::vector<Path> Pyramid::files(const TileId& tile) const {
    for (const auto& [first, last] : index) {
        if (tile.level == first.level && tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y)
            return {folder / (tile.path() + ".jpg"), folder / (tile.path() + ".png")};
    }
    return {};
}

bool Pyramid::invents(const TileId& tile) const {
    return style.invent && tile.level > 3;  // down to level 3, the whole world has files
}

Ground Pyramid::ground_of(const TileId& tile, const Ground* parent) const {
    Ground ground = parent ? enlarged(*parent, tile, invents(tile) ? &gullies : nullptr) : Ground();
    if (const std::vector<Path> paths = files(tile); !paths.empty()) {
        const glm::ivec2 size(tile_samples);
        add_survey(ground, read_sized(paths[0], size), read_sized(paths[1], size));
        level_the_pole(ground, tile);
    }
    return ground;
}

double Pyramid::surveyed_metres(const Geodetic& place) const {
    TileId tile = root_over(place);
    Ground ground = ground_of(tile, nullptr);
    while (!files(tile.child_over(place)).empty()) {
        tile = tile.child_over(place);
        ground = ground_of(tile, &ground);
    }
    return ground.surface_metres(tile.uv_of(place));
}

TileData Pyramid::make(const TileId& tile, const Ground* parent) const {
    Ground ground = ground_of(tile, parent);
    TileData data{.paint = painted(ground, tile, invents(tile))};
    if (pictures) {
        const Geodetic first = tile.place_at(glm::dvec2(-tile_border) / double{tile_cells});
        pictures->drape(data.paint.colours, {first.lon_degrees, first.lat_degrees}, tile.side_degrees() / tile_cells);
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        data.patches[quarter] = make_patch(ground, tile, quarter, style.skirts);
    }
    data.ground = std::make_shared<Ground>(std::move(ground));
    return data;
}
