#include "formats/tiles/layout.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/gtc/constants.hpp>
#include <regex>

#include "common/error.hpp"

namespace formats {

const std::vector<std::string> layout_names = {"auto",         "mercator-xyz",  "mercator-tms", "geodetic-xyz",
                                               "geodetic-tms", "geodetic2-xyz", "geodetic2-tms"};

TileLayout named_layout(int index) {
    return {static_cast<TileLayout::Grid>((index - 1) / 2), index % 2 == 0};
}

namespace {

using Grid = TileLayout::Grid;

/// Whether a layout agrees with what a file says. A file that says nothing gives an empty function.
using Agrees = std::function<bool(const TileLayout&)>;

// Most of these files are scripts for web pages, so all are searched as text.
bool has(const std::string& text, const char* words) {
    return text.find(words) != std::string::npos;
}

/// The first few numbers after some words, or NaN if the words are not there.
glm::dvec4 numbers_after(const std::string& text, const char* words) {
    const std::string rest = text.substr(std::min(text.find(words), text.size()), 300);
    const std::regex number(R"(-?\d{1,12}(\.\d+)?(e-\d\d?)?)");
    glm::dvec4 numbers(std::nan(""));
    std::sregex_iterator found(rest.begin(), rest.end(), number);
    for (int i = 0; i < 4 && found != std::sregex_iterator(); ++i, ++found) numbers[i] = std::stod(found->str());
    return numbers;
}

/// Whether the files, numbered in this way, are just those that a box of west, south, east and north needs.
bool outlines(const TileLayout& layout, const TileRange& files, glm::dvec4 box) {
    const glm::dmat2 corners = layout.corners(files);
    const glm::dvec2 edge(layout.root_columns(), 1.0);
    const auto on_map = [&](glm::dvec2 place) {
        return glm::clamp(layout.map_from_lon_lat(place), glm::dvec2(0.0), edge);
    };
    const glm::dvec4 spare(on_map({box[0], box[3]}) - corners[0], corners[1] - on_map({box[2], box[1]}));
    return glm::all(glm::lessThan(glm::abs(spare * std::exp2(files.zoom) - 0.5), glm::dvec4(0.501)));
}

/// Whether the files, numbered in this way, have any ground in common with the box.
bool overlaps(const TileLayout& layout, const TileRange& files, glm::dvec4 box) {
    const glm::dmat2 corners = layout.corners(files);
    return glm::all(glm::lessThanEqual(corners[0], layout.map_from_lon_lat({box[2], box[1]}))) &&
           glm::all(glm::greaterThanEqual(corners[1], layout.map_from_lon_lat({box[0], box[3]})));
}

/// Goes by a box round the map. If transparent tiles were left out, the files of no layout may fill it.
Agrees by_box(const TileRange& files, glm::dvec4 box, TileLayout one, TileLayout other) {
    const auto fits = outlines(one, files, box) || outlines(other, files, box) ? outlines : overlaps;
    return [=](const TileLayout& layout) { return (layout == one || layout == other) && fits(layout, files, box); };
}

Agrees only(Grid grid, bool rows_from_south) {
    return [=](const TileLayout& layout) { return layout == TileLayout{grid, rows_from_south}; };
}

bool none(const TileLayout& /*layout*/) {
    return false;
}

/// Only TMS folders have this file. It reads the same for both geodetic grids.
Agrees tile_map_resource(const std::string& text, const TileRange& files) {
    if (has(text, "mercator\"")) return only(Grid::mercator, true);
    if (!has(text, "geodetic\"")) return none;
    const auto edge = [&](const char* name) { return numbers_after(text, name).x; };
    return by_box(files, {edge("minx="), edge("miny="), edge("maxx="), edge("maxy=")}, {Grid::geodetic, true},
                  {Grid::geodetic2, true});
}

Agrees open_layers(const std::string& text, const TileRange& /*files*/) {
    if (has(text, "ol.source.XYZ")) return only(Grid::mercator, has(text, "{-y}"));
    if (!has(text, "ol.source.TileImage")) return {};
    const glm::dvec2 origin = numbers_after(text, "origin:");
    const double root_degrees = numbers_after(text, "resolutions:").x * numbers_after(text, "tileSize:").x;
    const bool two = std::abs(root_degrees - 180.0) < 0.01;
    if (origin.x != -180.0 || (!two && !(std::abs(root_degrees - 360.0) < 0.01))) return none;
    if (origin.y != -90.0 && origin.y != (two ? 90.0 : 270.0)) return none;
    return only(two ? Grid::geodetic2 : Grid::geodetic, origin.y == -90.0);
}

Agrees leaflet(const std::string& text, const TileRange& /*files*/) {
    const bool tms = has(text, "tms: 1") || has(text, "tms: true");
    return tms || has(text, "tms: 0") || has(text, "tms: false") ? only(Grid::mercator, tms) : Agrees();
}

/// This page reads the same whichever way the rows run.
Agrees google_maps(const std::string& text, const TileRange& files) {
    const glm::dvec4 box = numbers_after(text, "mapBounds =");
    return std::isnan(box.w)
               ? Agrees()
               : by_box(files, {box.y, box.x, box.w, box.z}, {Grid::mercator, false}, {Grid::mercator, true});
}

/// MapML and STAC are written only for XYZ folders, and give the grid's name.
Agrees grid_name(const std::string& text, const TileRange& /*files*/) {
    if (has(text, "units=\"OSMTILE\"") || has(text, "\"GoogleMapsCompatible\"")) return only(Grid::mercator, false);
    if (has(text, "units=\"WGS84\"") || has(text, "\"WorldCRS84Quad\"")) return only(Grid::geodetic2, false);
    return has(text, "\"GlobalGeodeticOriginLat270\"") ? only(Grid::geodetic, false) : none;
}

/// Gives the name of a tile, and then its edges.
Agrees kml(const std::string& text, const TileRange& /*files*/) {
    std::smatch name;
    if (!std::regex_search(text, name, std::regex(R"(<name>([12]?\d)/(\d{1,9})/(\d{1,9})\.)"))) return {};
    const glm::ivec2 tile(std::stoi(name[2]), std::stoi(name[3]));
    const TileRange range{std::stoi(name[1]), tile, tile};
    const auto edge = [rest = name.suffix().str()](const char* tag) { return numbers_after(rest, tag).x; };
    const glm::dvec2 north_west(edge("<west>"), std::min(edge("<north>"), 90.0)),
        south_east(edge("<east>"), edge("<south>"));
    return [=](const TileLayout& layout) {
        const glm::dmat2 corners = layout.corners(range);
        return glm::distance(layout.lon_lat_from_map(corners[0]), north_west) +
                   glm::distance(layout.lon_lat_from_map(corners[1]), south_east) <
               1e-6;
    };
}

/// A cutter may go one tile over the edge.
bool on_the_map(const TileLayout& layout, const TileRange& files) {
    const glm::dmat2 corners = layout.corners(files);
    const double top = layout.grid == Grid::geodetic ? 0.5 : 0.0, tile = std::ldexp(1.0, -files.zoom);
    return corners[0].x < layout.root_columns() && corners[0].y < 1.0 && corners[1].y > top &&
           corners[1].x <= layout.root_columns() + tile && corners[1].y <= 1.0 + tile && corners[0].y >= top - tile;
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

glm::dmat2 TileLayout::corners(const TileRange& files) const {
    const glm::dvec2 from(files.first.x, file_row(files.first.y, files.zoom));
    const glm::dvec2 to(files.last.x, file_row(files.last.y, files.zoom));
    return glm::dmat2(glm::min(from, to), glm::max(from, to) + 1.0) / std::exp2(files.zoom);
}

TileLayout find_layout(const Path& folder, const TileRange& files, const Path& sample, int name_index) {
    if (name_index > 0) {
        if (on_the_map(named_layout(name_index), files)) return named_layout(name_index);
        throw Error("the tiles in " + to_text(folder) + " are numbered off the edge of the map; give another --layout");
    }
    std::vector<int> left;
    for (int index = 1; index < static_cast<int>(layout_names.size()); ++index) {
        if (on_the_map(named_layout(index), files)) left.push_back(index);
    }
    const std::vector<std::pair<Path, Agrees (*)(const std::string&, const TileRange&)>> sources{
        {folder / "tilemapresource.xml", tile_map_resource},
        {folder / "openlayers.html", open_layers},
        {folder / "leaflet.html", leaflet},
        {folder / "googlemaps.html", google_maps},
        {folder / "mapml.mapml", grid_name},
        {folder / "stacta.json", grid_name},
        {folder / "doc.kml", kml},
        {Path(sample).replace_extension(".kml"), kml}};
    std::string heard;
    for (const auto& [file, read] : sources) {
        std::error_code absent;
        if (std::filesystem::file_size(file, absent) == 0 || absent) continue;
        const Agrees agrees = read(read_file(file, 16), files);
        if (!agrees) continue;
        heard += (heard.empty() ? "" : ", ") + to_text(file.filename());
        std::erase_if(left, [&](int index) { return !agrees(named_layout(index)); });
    }
    if (left.empty()) {
        throw Error("no supported layout fits the tiles in " + to_text(folder) +
                    (heard.empty() ? "" : " and its " + heard) +
                    "; cut them into an empty folder with gdal2tiles --profile mercator or --profile geodetic, or " +
                    "give --layout if those files are left from another cut");
    }
    // Zoom 0 has one row, so it does not matter which way rows are counted.
    if (left.size() == 1 || (files.zoom == 0 && named_layout(left.front()).grid == named_layout(left.back()).grid))
        return named_layout(left.front());
    std::string names;
    for (const int index : left) names += (names.empty() ? "" : ", ") + layout_names[index];
    throw Error(
        "nothing in " + to_text(folder) + " says for certain how its tiles are numbered; give --layout with one of " +
        names +
        ". Web maps and gdal raster tile use mercator-xyz, and gdal2tiles uses mercator-tms unless given --xyz");
}

}  // namespace formats
