// Takes the place of gdal.cpp where GDAL is not installed, and in the browser.
#include "common/error.hpp"
#include "formats/heights/raster.hpp"

namespace formats {

std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& /*placement*/,
                                       const MapAround& /*map_around*/) {
    throw Error(to_text(path) +
                " is not a PNG, and this build has no GDAL to read other elevation files. Install it (libgdal-dev on "
                "Debian and Ubuntu, gdal in Homebrew and vcpkg) and build the lesson again.");
}

}  // namespace formats
