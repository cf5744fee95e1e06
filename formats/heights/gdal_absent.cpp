// Takes the place of gdal.cpp where GDAL is not installed, and in the browser.
#include "common/advice.hpp"
#include "common/error.hpp"
#include "formats/heights/raster.hpp"

namespace formats {

std::unique_ptr<Raster> open_with_gdal(const Path& path, const Placement& /*placement*/,
                                       const MapAround& /*map_around*/) {
    throw Error(
        to_text(path) + " needs GDAL, which this build lacks: it reads only a PNG placed by flags or JSON. " +
        advice("Install it (libgdal-dev on Debian and Ubuntu, gdal in Homebrew and vcpkg) and build the lesson again.",
               "Open this file with the lesson on a desktop."));
}

}  // namespace formats
