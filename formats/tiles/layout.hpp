// Where the tiles of a folder lie on the Earth, and how to find that out.
#pragma once

#include "formats/tiles/tiles.hpp"

namespace formats {

/// The least and greatest column and row that a zoom has files for.
struct TileRange {
    int zoom = 0;
    glm::ivec2 first{0}, last{0};
};

struct TileLayout {
    enum class Grid {
        mercator,   ///< zoom 0 is one tile, from 85°S to 85°N
        geodetic,   ///< zoom 0 is one tile, whose lower half is the world
        geodetic2,  ///< zoom 0 is two tiles, as with --tmscompatible
    };
    Grid grid = Grid::mercator;
    bool rows_from_south = false;  ///< TMS, rather than XYZ
    bool operator==(const TileLayout&) const = default;

    /// Places on the map are measured in tiles of zoom 0, to the east and south of its top left corner.
    glm::dvec2 map_from_lon_lat(glm::dvec2 lon_lat) const;
    glm::dvec2 lon_lat_from_map(glm::dvec2 map) const;
    int root_columns() const { return grid == Grid::geodetic2 ? 2 : 1; }

    /// Turns a row counted from the north into the number in the file's name, or back.
    int file_row(int row, int zoom) const { return rows_from_south ? (1 << zoom) - 1 - row : row; }

    /// The top left and bottom right corners of those files on the map.
    glm::dmat2 corners(const TileRange& files) const;
};

/// The layout with that index in layout_names, from 1.
TileLayout named_layout(int index);

/// The same, but for "auto" it is the only one that agrees with all that was left beside
/// the tiles, among which is `sample`. If there is none, or more than one, that is an Error.
TileLayout find_layout(const Path& folder, const TileRange& files, const Path& sample, int name_index);

}  // namespace formats
