#include "formats/tiles/folder.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/error.hpp"
#include "formats/pictures/pictures.hpp"

namespace formats {
namespace {

constexpr int deepest_zoom = 29, most_megapixels = 5;
constexpr std::size_t most_coarsest_tiles = 4096;  // all of them are read for a view from orbit

/// The entries of a folder whose names, less any extension, are whole numbers. KML and the like are left out.
std::map<int, Path> numbered(const Path& folder, bool pictures) {
    std::map<int, Path> found;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const std::string stem = to_text(entry.path().stem());
        const bool wanted = pictures ? looks_like_picture(entry.path()) : !entry.path().has_extension();
        int number = -1;
        const char* end = std::from_chars(stem.data(), stem.data() + stem.size(), number).ptr;
        if (wanted && number >= 0 && end == stem.data() + stem.size()) found[number] = entry.path();
    }
    return found;
}

/// The files of one zoom, by their column and row. It stops soon after the limit.
std::map<TileId, Path> files_of(int zoom, const Path& folder) {
    std::map<TileId, Path> files;
    for (const auto& [x, column] : numbered(folder, false)) {
        for (const auto& [y, file] : numbered(column, true)) files[{zoom, x, y}] = file;
        if (files.size() > most_coarsest_tiles) break;
    }
    return files;
}

Image read_tile(const Path& file) {
    return checked_tile(read_picture(file, {.most_megapixels = most_megapixels}), to_text(file));
}

/// The column at which the map starts, and how many it spans. It may run on over the date line.
glm::dvec2 span_of(const std::map<TileId, Path>& files, double columns) {
    glm::dvec2 span(0.0, columns + 1.0);
    double previous = files.rbegin()->first.x - columns;
    for (const auto& [id, file] : files) {
        const double width = columns - (id.x - previous) + 1.0;
        if (width < span.y) span = {id.x, width};
        previous = id.x;
    }
    return span;
}

}  // namespace

FolderStore::FolderStore(Path path, int layout_index) : folder(std::move(path)) {
    std::error_code unreadable;
    if (!std::filesystem::is_directory(folder, unreadable)) {
        throw Error(to_text(folder) +
                    " is not a folder; name the one that gdal2tiles wrote, and unpack it if it is an archive");
    }
    // The finer the zoom, the more exactly its files outline the map; but there may be millions of the finest.
    std::map<TileId, Path> files, coarsest;
    bool listing = true;
    std::string fault;
    for (const auto& [zoom, zoom_folder] : numbered(folder, false)) {
        if (zoom > deepest_zoom) break;
        finest_zoom = zoom;
        std::map<TileId, Path> found = listing ? files_of(zoom, zoom_folder) : std::map<TileId, Path>();
        listing = listing && found.size() < 256;
        if (found.empty() || (!files.empty() && found.size() > most_coarsest_tiles)) continue;
        if (files.empty()) coarsest = found;
        files = std::move(found);
        for (const auto& [id, file] : files) {
            extensions.insert(to_text(file.extension()));
            try {
                if (side_pixels == 0) side_pixels = read_tile(file).size.x;
            } catch (const Error& error) {
                fault = std::string(" (") + error.what() + ")";  // another may do
            }
        }
    }
    if (files.size() > most_coarsest_tiles) {
        throw Error(to_text(folder) + " has over " + std::to_string(most_coarsest_tiles) +
                    " tiles at its coarsest zoom; run gdal2tiles again with a --zoom range that starts lower");
    }

    TileRange range{0, glm::ivec2(1 << 30), glm::ivec2(0)};
    for (const auto& [id, file] : files) {
        range = {id.level, glm::min(range.first, {id.x, id.y}), glm::max(range.last, {id.x, id.y})};
    }
    if (side_pixels == 0) {
        throw Error(to_text(folder) + " has no ZOOM/X/Y.png, .jpg or .webp that can be read, square and of up to " +
                    std::to_string(largest_side_pixels) + " pixels a side" + fault +
                    "; name the folder that gdal2tiles wrote");
    }
    layout = find_layout(folder, range, files.begin()->second, layout_index);
    for (const auto& [id, file] : coarsest) {
        coarsest_zoom = id.level;
        const int row = layout.file_row(id.y, id.level);
        for (int up = 0; up <= id.level; ++up) occupied.insert({id.level - up, id.x >> up, row >> up});
    }
    map_least = layout.corners(range)[0];
    map_most = layout.corners(range)[1];
    const glm::dvec2 span = span_of(files, std::ldexp(layout.root_columns(), range.zoom)) / std::exp2(range.zoom);
    north_west = layout.lon_lat_from_map({span.x, map_least.y});
    south_east = layout.lon_lat_from_map({span.x + span.y, map_most.y});
}

std::optional<Image> FolderStore::load(const TileId& id) {
    const Path stem =
        folder / std::to_string(id.level) / std::to_string(id.x) / std::to_string(layout.file_row(id.y, id.level));
    for (const std::string& extension : extensions) {
        std::error_code absent;
        if (const Path file = Path(stem) += extension; std::filesystem::exists(file, absent)) {
            Image image = read_tile(file);
            if (image.size == glm::ivec2(side_pixels)) return image;
            throw Error(to_text(file) + " is not the size of the other tiles");
        }
    }
    return std::nullopt;  // gdal2tiles may leave out empty tiles
}

}  // namespace formats
