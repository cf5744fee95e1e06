// The parts of the reader that goes through GDAL. They use its C interface, which any C++ library can link.
#pragma once

#include <gdal.h>
#include <regex>

#include "common/error.hpp"
#include "formats/heights/raster.hpp"

namespace formats {

inline bool matches(const std::string& text, const std::string& pattern) {
    return std::regex_search(text.substr(0, 1000), std::regex(pattern, std::regex::icase));
}

/// Takes over a list that GDAL made.
std::vector<std::string> take_list(char** list);

/// An item of metadata, or "".
std::string item(GDALMajorObjectH owner, const std::string& key, const char* domain = nullptr);

using Dataset = std::shared_ptr<void>;

inline std::string driver_of(const Dataset& dataset) {
    return GDALGetDriverShortName(GDALGetDatasetDriver(dataset.get()));
}

/// Null if GDAL cannot open it.
Dataset try_to_open(const std::string& source, unsigned kind = GDAL_OF_RASTER);

/// The one grid of heights in a file. Any other band, page, grid or dimension is accounted for, or it is an Error.
struct HeightBand {
    explicit HeightBand(const Path& path);

    /// The numbers as they are stored, thinned out to `samples`.
    HeightGrid read(GDALRasterBandH from, glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const;
    HeightGrid glance(GDALRasterBandH from) const { return read(from, {0, 0}, size, glm::min(size, 256)); }

    std::string name;
    Dataset dataset;
    glm::ivec2 size{0};
    GDALRasterBandH band = nullptr;
    GDALRasterBandH mask = nullptr;  // 0 in a void; null if there is none
    bool y_before_x = false;         // GDAL has taken the file's x for y
    std::string axis_unit;           // as a NetCDF file gives it
};

/// The metres in a unit of length, as files spell it.
std::optional<double> metres_in(const std::string& unit);

/// The metres of height for each unit of the band, after its scale and offset: negative if it holds depths.
/// `map_unit_metres` is the unit that the file is laid out in, or 1 for degrees. `stated` gives some of its values.
double metres_per_unit(const HeightBand& file, const std::string& flag, double map_unit_metres,
                       const std::function<HeightGrid()>& stated);

}  // namespace formats
