#include "formats/tiles/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>
#include <iostream>
#include <regex>

#include "common/error.hpp"

namespace formats {

const std::vector<std::string> layout_names = {"auto",         "mercator-xyz",  "mercator-tms", "geodetic-xyz",
                                               "geodetic-tms", "geodetic2-xyz", "geodetic2-tms"};

namespace {

using Grid = TileLayout::Grid;

std::string text_if_any(const Path& path) {
    std::error_code absent;
    return std::filesystem::exists(path, absent) ? read_file(path, 16) : "";
}

/// The grid that puts the box, whose west, north, east and south edges follow those words, where the files are.
TileLayout best_fit(const std::string& text, const std::array<const char*, 4>& words, const Path& source,
                    const TileRange& files, std::vector<TileLayout> candidates) {
    glm::dvec4 box(0.0);
    for (int edge = 0; edge < 4; ++edge) {
        std::smatch number;
        if (!std::regex_search(text, number, std::regex(words[edge] + std::string(R"(\s*(-?\d{1,9}(\.\d{1,20})?))")))) {
            throw Error(to_text(source) + " does not say where the tiles are; give --layout");
        }
        box[edge] = std::stod(number[1]);
    }
    const auto misfit = [&](const TileLayout& layout) {
        const double scale = 1 << files.zoom;
        const glm::dvec2 middle =
            0.5 * scale * (layout.map_from_lon_lat({box[0], box[1]}) + layout.map_from_lon_lat({box[2], box[3]}));
        const glm::dvec2 from(files.first.x, layout.file_row(files.first.y, files.zoom));
        const glm::dvec2 to(files.last.x, layout.file_row(files.last.y, files.zoom));
        return glm::distance(middle, 0.5 * (from + to + 1.0));
    };
    return std::ranges::min(candidates, {}, misfit);
}

}  // namespace

glm::dvec2 TileLayout::map_from_lon_lat(glm::dvec2 lon_lat) const {
    if (grid == Grid::geodetic2) return glm::dvec2(lon_lat.x + 180.0, 90.0 - lon_lat.y) / 180.0;
    if (grid == Grid::geodetic) return glm::dvec2(lon_lat.x + 180.0, 270.0 - lon_lat.y) / 360.0;
    const double stretched = std::asinh(std::tan(glm::radians(std::clamp(lon_lat.y, -89.0, 89.0))));
    return {lon_lat.x / 360.0 + 0.5, 0.5 - stretched / glm::two_pi<double>()};
}

glm::dvec2 TileLayout::lon_lat_from_map(glm::dvec2 map) const {
    if (grid == Grid::geodetic2) return {180.0 * map.x - 180.0, 90.0 - 180.0 * map.y};
    if (grid == Grid::geodetic) return {360.0 * map.x - 180.0, std::min(270.0 - 360.0 * map.y, 90.0)};
    return {360.0 * map.x - 180.0, glm::degrees(std::atan(std::sinh(glm::two_pi<double>() * (0.5 - map.y))))};
}

TileLayout find_layout(const Path& folder, const TileRange& files, int name_index) {
    if (name_index > 0) return {static_cast<Grid>((name_index - 1) / 2), name_index % 2 == 0};
    const auto unplaced = [&] {
        return Error(to_text(folder) + " was cut with a profile that is not supported; give gdal2tiles " +
                     "--profile mercator or --profile geodetic");
    };
    const auto has = [](const std::string& text, const char* words) { return text.find(words) != std::string::npos; };

    // Only TMS folders have this file. It reads the same for both geodetic grids, so the tiles must decide.
    const Path resource = folder / "tilemapresource.xml";
    if (const std::string text = text_if_any(resource); !text.empty()) {
        if (has(text, "profile=\"mercator\"")) return {Grid::mercator, true};
        if (!has(text, "profile=\"geodetic\"")) throw unplaced();
        return best_fit(text, {"minx=\"", "maxy=\"", "maxx=\"", "miny=\""}, resource, files,
                        {{Grid::geodetic, true}, {Grid::geodetic2, true}});
    }
    if (const std::string text = text_if_any(folder / "openlayers.html"); !text.empty()) {
        if (has(text, "ol.source.XYZ")) return {Grid::mercator, has(text, "{-y}")};
        if (has(text, "origin: [-180,270]")) return {Grid::geodetic};
        if (has(text, "origin: [-180,90]")) return {Grid::geodetic2};
        throw unplaced();
    }
    if (const std::string text = text_if_any(folder / "doc.kml"); !text.empty()) {
        const Path first = folder / "doc.kml";
        return best_fit(text, {"<west>", "<north>", "<east>", "<south>"}, first, files,
                        {{Grid::geodetic}, {Grid::geodetic2}, {Grid::mercator}});
    }
    std::cerr << "note: nothing in " << to_text(folder) << " says how its tiles are numbered, so they are taken to be "
              << "mercator-xyz, as web maps are. --layout changes that" << std::endl;
    return {};
}

}  // namespace formats
