// Finds the grid of heights among all that a file holds.
#include <algorithm>
#include <cmath>
#include <cpl_string.h>

#include "formats/heights/gdal.hpp"

namespace formats {
namespace {

constexpr int cache_bytes = 64 << 20;        // GDAL's own default is a twentieth of the machine's memory
constexpr double largest_block_bytes = 1e9;  // GDAL unpacks a block whole, however little of it is wanted

std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t i = 0; i < std::min<std::size_t>(names.size(), 6); ++i) text += (i > 0 ? ", " : "") + names[i];
    return "(" + text + (names.size() > 6 ? " and more)" : ")");
}

/// Which of these names alone means heights, if any does. A plain `elevation` wins over `elevation_max`.
std::optional<std::size_t> named_as_heights(const std::vector<std::string>& names) {
    for (const char* pattern : {"^(z|dem|bed|elev(ation)?|height|topo(graphy)?|altitude|orog|deptho?|bathymetry)$",
                                "^(elev|height|topo|alti|depth|bathy)"}) {
        const auto fits = [&](const std::string& name) { return matches(name, pattern); };
        const auto count = std::ranges::count_if(names, fits);
        if (count > 1) break;
        if (count == 1) return std::ranges::find_if(names, fits) - names.begin();
    }
    return std::nullopt;
}

/// GDAL's name for the only raster in an archive. Any other file keeps its own.
std::string unpacked(const std::string& name) {
    const bool zip = matches(name, R"(\.zip$)");
    if (!zip && !matches(name, R"(\.(tar|tgz|tar\.gz)$)")) {
        if (!matches(name, R"(\.gz$)")) return name;
        if (!std::filesystem::exists(to_path(name).replace_extension().replace_extension(".prj")))
            return "/vsigzip/" + name;
        throw Error(name + " is compressed, which hides the .prj file beside it from GDAL: unpack it.");
    }
    const std::string archive = (zip ? "/vsizip/" : "/vsitar/") + name;
    std::vector<std::string> rasters = take_list(VSIReadDirRecursive(archive.c_str()));
    std::erase_if(rasters, [&](const std::string& member) {
        return matches(member, R"((^|/)\._|(/|\.ovr|\.msk|\.aux|\.rrd|\.xml|\.pdf)$)") ||
               !try_to_open(archive + "/" + member);
    });
    if (rasters.size() == 1) return archive + "/" + rasters.front();
    throw Error(name + " holds " +
                (rasters.empty() ? "no raster that can be read" : "several rasters " + listed(rasters)) +
                ": unpack it and name the elevation file. gdalbuildvrt joins tiles into one.");
}

Dataset open_grid(const std::string& name) {
    const auto open = [&](const std::string& source) {
        if (Dataset dataset = try_to_open(source)) return dataset;
        throw Error(name + " is not an elevation file that GDAL can read (" + CPLGetLastErrorMsg() +
                    "). Try a GeoTIFF, an ASCII grid, or an .hgt under its original name, such as N42E001.hgt. " +
                    "If it is an archive, unpack it.");
    };
    const std::string inner = unpacked(name);
    Dataset dataset = open(inner);
    if (inner != name && matches(driver_of(dataset), "netCDF|HDF")) {  // GDAL may find its numbers but not its axes
        throw Error(name + " is a NetCDF or HDF file in an archive: unpack it.");
    }
    std::vector<std::string> sources, grids;
    for (int number = 1;; ++number) {
        const std::string source = item(dataset.get(), "SUBDATASET_" + std::to_string(number) + "_NAME", "SUBDATASETS");
        if (source.empty()) break;
        sources.push_back(source);
        grids.push_back(source.substr(source.find_last_of(":/") + 1));
    }
    if (sources.size() > 1 && sources.front().starts_with("GTIFF_DIR")) {
        throw Error(name + " has " + std::to_string(sources.size()) + " pages. Split them with gdal_translate -sds.");
    }
    if (GDALGetRasterCount(dataset.get()) > 0) return dataset;
    if (const auto chosen = named_as_heights(grids)) dataset = open(sources[*chosen]);
    if (GDALGetRasterCount(dataset.get()) > 0) return dataset;
    throw Error(name + " does not say which of its grids " + listed(grids) +
                " is the elevation. Copy that one out with gdal_translate.");
}

bool evenly_spaced(GDALMDArrayH axis) {
    const std::size_t count = GDALMDArrayGetTotalElementsCount(axis);
    const GUInt64 start = 0;
    const std::shared_ptr<GDALExtendedDataTypeHS> type(GDALExtendedDataTypeCreate(GDT_Float64),
                                                       GDALExtendedDataTypeRelease);
    if (count < 3 || GDALMDArrayGetDimensionCount(axis) != 1) return true;
    std::vector<double> values(count);
    if (GDALMDArrayRead(axis, &start, &count, nullptr, nullptr, type.get(), values.data(), nullptr, 0) == 0)
        return false;
    if (matches(GDALMDArrayGetUnit(axis), "^deg") || matches(GDALMDArrayGetName(axis), "^lon")) {
        for (std::size_t i = 1; i < count; ++i) values[i] = longitude_near(values[i], values[i - 1]);
    }
    const double step = (values.back() - values.front()) / static_cast<double>(count - 1);
    double expected = values.front() - step;
    return std::ranges::all_of(values, [&](double value) {
        expected += step;
        return std::abs(value - expected) <= 0.25 * std::abs(step) + 1e-7 * std::abs(value);  // they may be floats
    });
}

/// GDAL takes a NetCDF grid's last two dimensions for y and x, evenly spaced, whatever they are.
void check_dimensions(HeightBand& file) {
    const std::vector<std::string> files = take_list(GDALGetFileList(file.dataset.get()));
    const std::string variable = item(GDALGetRasterBand(file.dataset.get(), 1), "NETCDF_VARNAME");
    const Dataset whole =
        variable.empty() || files.empty() ? nullptr : try_to_open(files.front(), GDAL_OF_MULTIDIM_RASTER);
    if (!whole) return;
    const std::shared_ptr<GDALGroupHS> root(GDALDatasetGetRootGroup(whole.get()), GDALGroupRelease);
    const std::shared_ptr<GDALMDArrayHS> array(GDALGroupResolveMDArray(root.get(), variable.c_str(), "/", nullptr),
                                               GDALMDArrayRelease);
    if (!array) return;
    std::size_t count = 0;
    GDALDimensionH* dimensions = GDALMDArrayGetDimensions(array.get(), &count);
    const std::shared_ptr<GDALDimensionH> owner(dimensions,
                                                [=](GDALDimensionH* all) { GDALReleaseDimensions(all, count); });
    for (std::size_t i = 0; i < count; ++i) {
        const std::string name = GDALDimensionGetName(dimensions[i]);
        const auto is = [&](const char* type, const char* names) {
            return matches(GDALDimensionGetType(dimensions[i]), type) || matches(name, names);
        };
        const bool is_y = is("HORIZONTAL_Y", "^(y|r?lat|latitude|northing)$");
        if (i + 2 < count) {
            if (!is_y && !is("HORIZONTAL_X", "^(x|r?lon|longitude|easting)$")) continue;
            throw Error(file.name + " has another dimension, " + GDALDimensionGetName(dimensions[count - 1]) +
                        ", after its map's two. Copy the grid out without it, using gdalmdimtranslate.");
        }
        file.y_before_x = is_y;  // the last one counts
        const std::shared_ptr<GDALMDArrayHS> axis(GDALDimensionGetIndexingVariable(dimensions[i]), GDALMDArrayRelease);
        if (!axis) continue;
        file.axis_unit = GDALMDArrayGetUnit(axis.get());
        if (!evenly_spaced(axis.get())) {
            throw Error(file.name + " has a " + name + " that is not evenly spaced. Resample it to a regular grid.");
        }
    }
}

bool has_coloured_palette(GDALRasterBandH band) {
    GDALColorTableH palette = GDALGetRasterDataType(band) == GDT_Byte ? GDALGetRasterColorTable(band) : nullptr;
    for (int i = 0; palette != nullptr && i < GDALGetColorEntryCount(palette); ++i) {
        const GDALColorEntry& entry = *GDALGetColorEntry(palette, i);
        if (entry.c1 != entry.c2 || entry.c1 != entry.c3) return true;
    }
    return false;
}

/// Other bands must be alpha, or have names that rule them out, or repeat the first, as in a grey picture.
void choose_band(HeightBand& file) {
    std::vector<GDALRasterBandH> bands;
    std::vector<std::string> names;
    for (int number = 1; number <= GDALGetRasterCount(file.dataset.get()); ++number) {
        GDALRasterBandH band = GDALGetRasterBand(file.dataset.get(), number);
        if (number > 1 && GDALGetRasterColorInterpretation(band) == GCI_AlphaBand) {
            file.mask = band;
            continue;
        }
        bands.push_back(band);
        names.emplace_back(GDALGetDescription(band));
    }
    const auto named = named_as_heights(names);
    file.band = bands[named.value_or(0)];
    if ((GDALGetMaskFlags(file.band) & GMF_PER_DATASET) != 0) file.mask = GDALGetMaskBand(file.band);

    glm::ivec2 block(0);
    GDALGetBlockSize(file.band, &block.x, &block.y);
    if (1.0 * block.x * block.y * GDALGetDataTypeSizeBytes(GDALGetRasterDataType(file.band)) > largest_block_bytes) {
        throw Error(file.name + " is stored in pieces of over 1 GB. Rewrite it with gdal_translate -co TILED=YES.");
    }
    const auto repeats = [&](GDALRasterBandH other) {
        return std::ranges::equal(file.glance(file.band).metres, file.glance(other).metres,
                                  [](float a, float b) { return a == b || (std::isnan(a) && std::isnan(b)); });
    };
    const bool differ = !named && !std::all_of(bands.begin() + 1, bands.end(), repeats);
    if ((differ && GDALGetRasterColorInterpretation(file.band) == GCI_RedBand) || has_coloured_palette(file.band)) {
        throw Error(file.name + " is in colour, so its pixels are not heights. Use an elevation file.");
    }
    if (differ) {
        const std::string dimensions = item(file.dataset.get(), "NETCDF_DIM_EXTRA");
        throw Error(file.name + " has " + std::to_string(bands.size()) + " bands that differ" +
                    (dimensions.empty() ? "" : ", along the dimension " + dimensions) +
                    ", and does not say which is the elevation. Copy that one out with gdal_translate -b NUMBER.");
    }
    if (GDALDataTypeIsComplex(GDALGetRasterDataType(file.band)) != 0) {
        throw Error(file.name + " holds complex numbers, which are not heights. Use an elevation file.");
    }
}

}  // namespace

std::vector<std::string> take_list(char** list) {
    std::vector<std::string> entries(list, list + CSLCount(list));
    CSLDestroy(list);
    return entries;
}

std::string item(GDALMajorObjectH owner, const std::string& key, const char* domain) {
    const char* value = CSLFetchNameValue(GDALGetMetadata(owner, domain), key.c_str());
    return value != nullptr ? value : "";
}

Dataset try_to_open(const std::string& source, unsigned kind) {
    GDALDatasetH dataset = GDALOpenEx(source.c_str(), kind | GDAL_OF_VERBOSE_ERROR, nullptr, nullptr, nullptr);
    return dataset != nullptr ? Dataset(dataset, GDALClose) : nullptr;
}

HeightBand::HeightBand(const Path& path) : name(to_text(path)) {
    GDALAllRegister();
    GDALSetCacheMax(cache_bytes);
    CPLSetErrorHandler(CPLQuietErrorHandler);                    // its last message goes into ours instead
    CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES");          // or an older GeoTIFF's vertical system is left out
    CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");  // or a file is left beside the user's
    dataset = open_grid(name);
    size = {GDALGetRasterXSize(dataset.get()), GDALGetRasterYSize(dataset.get())};
    check_dimensions(*this);
    choose_band(*this);
}

HeightGrid HeightBand::read(GDALRasterBandH from, glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const {
    HeightGrid values(samples);
    if (GDALRasterIO(from, GF_Read, first.x, first.y, count.x, count.y, values.metres.data(), samples.x, samples.y,
                     GDT_Float32, 0, 0) != CE_None) {
        throw Error(name + " is damaged or cut short (" + CPLGetLastErrorMsg() + "). Copy it again.");
    }
    if (item(from, "PIXELTYPE", "IMAGE_STRUCTURE") == "SIGNEDBYTE") {  // before 3.7, GDAL reads these as unsigned
        for (float& value : values.metres) value -= value > 127.0f ? 256.0f : 0.0f;
    }
    return values;
}

}  // namespace formats
