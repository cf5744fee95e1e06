// Small files with the traps that real ones have. Built only where GDAL is installed.
#include <algorithm>
#include <array>
#include <cpl_conv.h>
#include <gdal.h>
#include <gtest/gtest.h>
#include <ogr_srs_api.h>

#include "lessons/planet/elevation.hpp"
#include "tests/support/scratch.hpp"

namespace {

const Scratch& files() {
    static const Scratch scratch;
    return scratch;
}

using Adjust = std::function<void(GDALDatasetH, GDALRasterBandH)>;

/// A GeoTIFF of 4 x 3 cells that hold 0, 10, 20 and so on, row by row. `adjust` may change it before it is saved.
Path geotiff(const std::string& name, const char* system_name, std::array<double, 6> transform,
             const Adjust& adjust = {}, int bands = 1, GDALDataType type = GDT_Byte, const char* option = nullptr) {
    GDALAllRegister();
    const std::array<const char*, 2> options{option, nullptr};
    const std::shared_ptr<void> file(GDALCreate(GDALGetDriverByName("GTiff"), to_text(files().folder / name).c_str(), 4,
                                                3, bands, type, options.data()),
                                     GDALClose);
    const std::shared_ptr<void> system(OSRNewSpatialReference(nullptr), OSRRelease);
    EXPECT_EQ(OSRSetFromUserInput(system.get(), system_name), OGRERR_NONE);
    OSRSetAxisMappingStrategy(system.get(), OAMS_TRADITIONAL_GIS_ORDER);
    GDALSetSpatialRef(file.get(), system.get());
    GDALSetGeoTransform(file.get(), transform.data());
    std::array<float, 12> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values.at(i) = 10.0f * static_cast<float>(i);
    GDALRasterBandH band = GDALGetRasterBand(file.get(), 1);
    EXPECT_EQ(GDALRasterIO(band, GF_Write, 0, 0, 4, 3, values.data(), 4, 3, GDT_Float32, 0, 0), CE_None);
    if (adjust) adjust(file.get(), band);
    return files().folder / name;
}

Adjust unit(const char* name) {
    return [=](GDALDatasetH, GDALRasterBandH band) { GDALSetRasterUnitType(band, name); };
}

std::string attribute(const std::string& name, const std::string& value, const std::string& type = "String") {
    return "<Attribute name='" + name + "'><DataType>" + type + "</DataType><Value>" + value + "</Value></Attribute>";
}

/// A variable of a NetCDF file, in the words of GDAL's multidimensional VRT.
std::string variable(const std::string& name, const std::vector<std::string>& dimensions, const std::string& values,
                     const std::string& more = "") {
    std::string text = "<Array name='" + name + "'><DataType>Float64</DataType>";
    for (const std::string& dimension : dimensions) text += "<DimensionRef ref='" + dimension + "'/>";
    return text + "<InlineValues>" + values + "</InlineValues>" + more + "</Array>";
}

std::string axis(const std::string& name, const std::string& values, const std::string& units) {
    return "<Dimension name='" + name + "' size='" + std::to_string(std::ranges::count(values, ' ') + 1) +
           "' indexingVariable='" + name + "'/>" + variable(name, {name}, values, "<Unit>" + units + "</Unit>");
}

Path netcdf(const std::string& name, const std::string& contents) {
    GDALAllRegister();
    const std::string text = "<VRTDataset><Group name='/'>" + contents + "</Group></VRTDataset>";
    const std::shared_ptr<void> source(GDALOpenEx(text.c_str(), GDAL_OF_MULTIDIM_RASTER, nullptr, nullptr, nullptr),
                                       GDALClose);
    GDALClose(GDALCreateCopy(GDALGetDriverByName("netCDF"), to_text(files().folder / name).c_str(), source.get(), 0,
                             nullptr, nullptr, nullptr));
    return files().folder / name;
}

std::string lon_lat() {
    return axis("lon", "10 10.1 10.2", "degrees_east") + axis("lat", "50 50.1", "degrees_north");
}

std::string grid(const std::string& name, const std::string& more = "", const std::string& values = "1 2 3 4 5 6") {
    return variable(name, {"lat", "lon"}, values, more);
}

/// Copies files into an archive of the kind that GDAL's `prefix` writes.
Path archive(const std::string& prefix, const std::string& name,
             const std::vector<std::pair<std::string, Path>>& members) {
    const std::string inside = prefix + to_text(files().folder / name);
    for (const auto& [member, file] : members)
        EXPECT_EQ(CPLCopyFile((inside + member).c_str(), to_text(file).c_str()), 0);
    return files().folder / name;
}

constexpr double nothing = -1e9;
constexpr std::array<double, 6> tenths_of_degrees = {10, 0.1, 0, 50, 0, -0.1};

double probe(const Path& path, glm::dvec2 lon_lat, const Placement& placement = {}) {
    return ElevationFile(path, placement).elevation_at(lon_lat).value_or(nothing);
}

void expect_refusal(const Path& path, const std::string& words, const Placement& placement = {}) {
    const std::string message = error_from([&] {
        const ElevationFile file(path, placement);
        file.survey(9, file.side_metres());
    });
    EXPECT_PRED_FORMAT2(testing::IsSubstring, words, message);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, to_text(path.filename()), message);
}

TEST(Gdal, UtmWithCellsThatAreNotSquare) {
    // Zone 31 puts 3 degrees east on the equator at 500,000 m east and 0 m north, at a scale of 0.9996.
    const Path path = geotiff("utm.tif", "EPSG:32631", {499940, 30, 0, 75, 0, -50});
    EXPECT_NEAR(probe(path, {3, 0}), 55, 1e-3);
    EXPECT_NEAR(probe(path, {3 + 30 / (0.9996 * 111319.49), 25 / (0.9996 * 110574.3)}), 45, 1e-2);
    EXPECT_EQ(probe(path, {3.001, 0}), nothing);
    EXPECT_NEAR(ElevationFile(path, {}).side_metres(), 150 / 0.9996, 0.01);
}

TEST(Gdal, LongitudesPastTheDateLineAndRowsFromTheSouth) {
    const Path path = geotiff("date line.tif", "EPSG:4326", {179.8, 0.1, 0, 70, 0, 0.1});
    EXPECT_NEAR(probe(path, {179.85, 70.05}), 0, 1e-3);
    EXPECT_NEAR(probe(path, {-179.85, 70.25}), 110, 1e-3);
}

TEST(Gdal, ScaleOffsetAndFeet) {
    const Path path = geotiff("feet.tif", "EPSG:4326", tenths_of_degrees, [](GDALDatasetH, GDALRasterBandH band) {
        GDALSetRasterScale(band, 2);
        GDALSetRasterOffset(band, 900);
        GDALSetRasterUnitType(band, "ft");
    });
    EXPECT_NEAR(probe(path, {10.15, 49.85}), 304.8, 1e-3);
    EXPECT_NEAR(probe(path, {10.15, 49.85}, {{}, {}, glm::dvec2(0, 510)}), 100, 1e-3);
}

TEST(Gdal, AVoidIsFilledForDrawingOnly) {
    const Path path = geotiff("void.tif", "EPSG:4326", tenths_of_degrees,
                              [](GDALDatasetH, GDALRasterBandH band) { GDALSetRasterNoDataValue(band, 50); });
    EXPECT_EQ(probe(path, {10.2, 49.85}), nothing);
    EXPECT_NEAR(probe(path, {10.25, 49.85}), 60, 1e-3);
    EXPECT_NEAR(ElevationFile(path, {glm::dvec2(10.15, 49.85)}).survey(3, 100).at(1, 1), 50, 25);
}

TEST(Gdal, AnSrtmTileIsPlacedByItsName) {
    std::string tile(std::size_t{2} * 1201 * 1201, '\0');
    tile.replace(std::size_t{2} * (300 * 1201 + 600), 4, "\x03\xE8\x80\x00", 4);  // 1,000 m, then a void
    const Path path = files().write("S34W071.hgt", tile);
    EXPECT_NEAR(probe(path, {-70.5, -33.25}), 1000, 1e-3);
    EXPECT_EQ(probe(path, {-70.4995, -33.25}), nothing);
    expect_refusal(files().write("renamed.hgt", tile), "original name");
}

TEST(Gdal, AnAsciiGridWithNoCoordinateSystem) {
    const std::string values = "\r\n1 2\r\n3 -9999\r\n";
    const Path degrees =
        files().write("degrees.asc", "ncols 2\r\nnrows 2\r\nxllcorner -105\r\nyllcorner 40\r\ncellsize 0.01" + values);
    EXPECT_NEAR(probe(degrees, {-104.99, 40.015}), 1.5, 1e-4);
    EXPECT_EQ(probe(degrees, {-104.985, 40.005}), nothing);
    const Path metres =
        files().write("metres.asc", "ncols 2\r\nnrows 2\r\nxllcorner 0\r\nyllcorner 0\r\ncellsize 30" + values);
    expect_refusal(metres, "--centre");
    EXPECT_NEAR(probe(metres, {7, 15 / 110574.0 + 1e-6}, {glm::dvec2(7, 0), {}, {}}), 1.5, 1e-3);
}

/// The height in the middle of a file, where a GeoTIFF from above holds 55.
double middle(const Path& path, const Placement& placement = {}) {
    const ElevationFile file(path, placement);
    return file.elevation_at(file.centre_lon_lat()).value_or(nothing);
}

constexpr double us_foot = 1200.0 / 3937.0;
constexpr std::array<double, 6> in_colorado = {3080000, 100, 0, 1680000, 0, -100};

TEST(Units, AsProgramsSpellThem) {
    const std::vector<std::pair<const char*, double>> spellings{{"Foot_US", us_foot},
                                                                {"US survey foot", us_foot},
                                                                {"ftUS", us_foot},
                                                                {"us-ft", us_foot},
                                                                {"US_survey_feet", us_foot},
                                                                {"Feet", 0.3048},
                                                                {"international_foot", 0.3048},
                                                                {"cm", 0.01},
                                                                {"Decimeters", 0.1},
                                                                {"mm", 0.001},
                                                                {"fathoms", 1.8288},
                                                                {"m a.s.l.", 1},
                                                                {"meters above sea level", 1},
                                                                {"feet (NAVD88)", 0.3048},
                                                                {"ft below MLLW", -0.3048},
                                                                {"unknown", 1}};
    for (const auto& [name, metres] : spellings) {
        EXPECT_NEAR(middle(geotiff("unit.tif", "EPSG:4326", tenths_of_degrees, unit(name))), 55 * metres, 1e-5) << name;
    }
    for (const char* name : {"K", "m2 s-2", "m/s", "degrees"}) {
        expect_refusal(geotiff("unit.tif", "EPSG:4326", tenths_of_degrees, unit(name)),
                       std::string("\"") + name + "\"");
    }
}

TEST(Units, InATag) {
    const Adjust tagged = [](GDALDatasetH file, GDALRasterBandH) { GDALSetMetadataItem(file, "UNITS", "feet", ""); };
    EXPECT_NEAR(middle(geotiff("tagged.tif", "EPSG:4326", tenths_of_degrees, tagged)), 55 * 0.3048, 1e-3);
}

TEST(NetCdf, UnitsInADescription) {
    const std::vector<std::tuple<const char*, const char*, double>> labels{
        {"long_name", "Elevation (feet)", 0.3048},   {"long_name", "topography [km]", 1000},
        {"long_name", "Height in cm", 0.01},         {"long_name", "Height (lidar)", 1},
        {"long_name", "metres below sea level", -1}, {"standard_name", "depth", -1}};
    for (const auto& [key, text, metres] : labels) {
        EXPECT_NEAR(middle(netcdf("labelled.nc", lon_lat() + grid("z", attribute(key, text)))), 3.5 * metres, 0.01)
            << text;
    }
}

TEST(Units, OfTheVerticalSystem) {
    EXPECT_NEAR(middle(geotiff("both.tif", "EPSG:2232+6360", in_colorado)), 55 * us_foot, 1e-3);
    EXPECT_NEAR(middle(geotiff("metres up.tif", "EPSG:2232+5703", in_colorado)), 55, 1e-3);
    EXPECT_NEAR(middle(geotiff("depth.tif", "EPSG:4326+5715", tenths_of_degrees)), -55, 1e-3);
    EXPECT_NEAR(
        middle(geotiff("old depth.tif", "EPSG:4269+6358", tenths_of_degrees, {}, 1, GDT_Byte, "GEOTIFF_VERSION=1.0")),
        -55 * us_foot, 1e-3);
    expect_refusal(geotiff("two units.tif", "EPSG:2232+5703", in_colorado, unit("ft")), "two units");
}

TEST(Units, AreAskedForWhereTheMapIsInFeet) {
    const Path path = geotiff("state plane.tif", "EPSG:2232", in_colorado);
    expect_refusal(path, "--height-unit");
    EXPECT_NEAR(middle(path, {.height_unit = "feet"}), 55 * 0.3048, 1e-3);
    EXPECT_NEAR(middle(path, {.height_unit = "metres-down"}), -55, 1e-3);
    EXPECT_ERROR(middle(path, {.height_unit = "cubits"}), "--height-unit cubits");

    const Path site = geotiff("site.tif", R"(LOCAL_CS["site",UNIT["foot",0.3048]])", {0, 0.1, 0, 0, 0, -0.1});
    expect_refusal(site, "laid out in feet", {glm::dvec2(7, 0)});
    EXPECT_NEAR(ElevationFile(site, {glm::dvec2(7, 0), {}, {}, "feet"}).cell_metres(), 0.03048, 1e-6);
}

Path mosaic(const std::string& name, const std::string& system, const Path& tile) {
    return files().write(name, "<VRTDataset rasterXSize='4' rasterYSize='3'><SRS>" + system +
                                   "</SRS><GeoTransform>10,0.1,0,50,0,-0.1</GeoTransform>"
                                   "<VRTRasterBand dataType='Float32' band='1'><SimpleSource><SourceFilename>" +
                                   to_text(tile) + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>");
}

TEST(Units, OfAMosaic) {
    const Path tile = geotiff("tile.tif", "EPSG:4269", tenths_of_degrees, unit("Foot_US"));
    EXPECT_NEAR(middle(mosaic("says.vrt", "EPSG:4269+6360", tile)), 55 * us_foot, 1e-3);
    expect_refusal(mosaic("silent.vrt", "EPSG:4269", tile), "made from a file in \"Foot_US\"");
}

TEST(Units, InAnArcInfoProjectionFile) {
    const Path path =
        files().write("arc.asc", "ncols 2\nnrows 1\nxllcorner 5e5\nyllcorner 4e6\ncellsize 30\n1000 1000\n");
    files().write("arc.prj", "Projection UTM\nZone 13\nDatum NAD83\nZunits FEET\nUnits METERS\nParameters\n");
    EXPECT_NEAR(middle(path), 304.8, 1e-3);
}

TEST(Units, AnUndeclaredVoidIsOneInFeetToo) {
    const Adjust sunk = [](GDALDatasetH, GDALRasterBandH band) { GDALFillRaster(band, -9999, 0); };
    EXPECT_EQ(middle(geotiff("sunk.tif", "EPSG:2232+6360", in_colorado, sunk, 1, GDT_Int16)), nothing);
}

TEST(Placing, AProjectedMapRunsOnOverTheDateLine) {
    // Each is 4 km wide, with the edge of its projection on the equator down its middle.
    const std::vector<std::pair<const char*, double>> edges{
        {"EPSG:3857", 20037508.343}, {"EPSG:3857", -20037508.343}, {"EPSG:3395", 20037508.343},
        {"EPSG:4087", 20037508.343}, {"EPSG:6933", 17367530.445},  {"+proj=sinu +datum=WGS84", 20037508.343}};
    for (const auto& [system, edge] : edges) {
        const Path path = geotiff("edge.tif", system, {edge - 2000, 1000, 0, 1500, 0, -1000});
        const double cell_degrees = 1000 * 180 / std::abs(edge);
        EXPECT_NEAR(probe(path, {180 - cell_degrees, 0}), 45, 0.01) << system;
        EXPECT_NEAR(probe(path, {-180 + cell_degrees, 0}), 65, 0.01) << system;
        EXPECT_EQ(probe(path, {-180 + 3 * cell_degrees, 0}), nothing) << system;
        const HeightGrid heights = ElevationFile(path, {}).survey(65, 2000);
        EXPECT_TRUE(std::ranges::none_of(heights.metres, [](float height) { return std::isnan(height); })) << system;
    }
}

TEST(Placing, TheDateLineOnAnotherDatum) {
    const Path path =
        geotiff("fiji.tif", "+proj=longlat +ellps=intl +towgs84=265,385,-194", {179.98, 0.01, 0, -16.9, 0, -0.01});
    const double at_middle = ElevationFile(path, {}).centre_lon_lat().x,
                 lat = ElevationFile(path, {}).centre_lon_lat().y;
    for (int step = -12; step <= 12; ++step) {
        EXPECT_NEAR(probe(path, {std::remainder(at_middle + step * 0.001, 360.0), lat}), 55 + step, 0.02) << step;
    }
}

TEST(Placing, ARotatedGrid) {
    const Path path = geotiff("rotated.tif", "EPSG:4326", {179.9, 0.06, 0.08, 50, 0.08, -0.06});
    EXPECT_NEAR(probe(path, {179.9 + 3.5 * 0.06 + 1.5 * 0.08 - 360, 50 + 3.5 * 0.08 - 1.5 * 0.06}), 70, 1e-3);
}

TEST(Placing, APictureWithAWorldFile) {
    const Path tiff = geotiff("grey.tif", "EPSG:4326", tenths_of_degrees), png = files().folder / "grey.png";
    const std::shared_ptr<void> source(GDALOpen(to_text(tiff).c_str(), GA_ReadOnly), GDALClose);
    GDALClose(
        GDALCreateCopy(GDALGetDriverByName("PNG"), to_text(png).c_str(), source.get(), 0, nullptr, nullptr, nullptr));
    std::filesystem::remove(files().folder / "grey.png.aux.xml");
    EXPECT_TRUE(is_bare_picture(png));
    files().write("grey.pgw", "0.1\n0\n0\n-0.1\n10.05\n49.95\n");
    expect_refusal(png, "--elevation");
    EXPECT_NEAR(probe(png, {10.15, 49.85}, {{}, {}, glm::dvec2(0, 510)}), 100, 1e-3);
}

TEST(Bands, EachIsAccountedFor) {
    const auto two = [](const char* name, const Adjust& adjust) {
        return geotiff(name, "EPSG:4326", tenths_of_degrees, adjust, 2, GDT_Float32);
    };
    expect_refusal(two("unnamed.tif", {}), "2 bands that differ");
    EXPECT_EQ(middle(two("named.tif",
                         [](GDALDatasetH file, GDALRasterBandH band) {
                             GDALSetDescription(band, "Uncertainty");
                             GDALSetDescription(GDALGetRasterBand(file, 2), "Elevation");
                             GDALFillRaster(GDALGetRasterBand(file, 2), 700, 0);
                         })),
              700);
    EXPECT_EQ(middle(two("clear.tif",
                         [](GDALDatasetH file, GDALRasterBandH) {
                             GDALSetRasterColorInterpretation(GDALGetRasterBand(file, 2), GCI_AlphaBand);
                         })),
              nothing);
    geotiff("pages.tif", "EPSG:4326", tenths_of_degrees);
    expect_refusal(geotiff("pages.tif", "EPSG:4326", tenths_of_degrees, {}, 1, GDT_Byte, "APPEND_SUBDATASET=YES"),
                   "2 pages");
}

TEST(Archives, OpenIfTheyHoldOneRaster) {
    const Path tile = geotiff("packed.tif", "EPSG:4326", tenths_of_degrees),
               words = files().write("readme.txt", "Heights\n");
    EXPECT_NEAR(middle(archive("/vsizip/", "one.zip",
                               {{"/in/dem.tif", tile}, {"/in/dem.tif.ovr", tile}, {"/readme.txt", words}})),
                55, 1e-3);
    EXPECT_NEAR(middle(archive("/vsigzip/", "one.tif.gz", {{"", tile}})), 55, 1e-3);
    expect_refusal(archive("/vsizip/", "two.zip", {{"/a.tif", tile}, {"/b.tif", tile}}), "(a.tif, b.tif): unpack");
    expect_refusal(archive("/vsigzip/", "grid.nc.gz", {{"", netcdf("grid.nc", lon_lat() + grid("z"))}}), "unpack");
    expect_refusal(archive("/vsizip/", "none.zip", {{"/readme.txt", words}}), "unpack");
}

TEST(NetCdf, Depths) {
    const auto at = [](const std::string& contents) {
        return probe(netcdf("sea.nc", lon_lat() + contents), {10.1, 50.1});
    };
    EXPECT_NEAR(at(grid("z", attribute("positive", "down"))), -5, 1e-4);
    EXPECT_NEAR(at(grid("h", attribute("standard_name", "sea_floor_depth_below_geoid") + "<Unit>cm</Unit>")), -0.05,
                1e-4);
    EXPECT_NEAR(at(grid("depth")), -5, 1e-4);
    EXPECT_NEAR(at(grid("depth", "", "-1 -2 -3 -4 -5 -6")), -5, 1e-4);
    EXPECT_NEAR(at(grid("depth", attribute("positive", "up"))), 5, 1e-4);
    EXPECT_ERROR(at(grid("depth", "", "-1 2 3 4 5 6")), "heights or depths");
}

TEST(NetCdf, Dimensions) {
    const std::string times = axis("time", "0 1", "days since 2000-01-01"), twice = "1 2 3 4 5 6 1 2 3 4 5 6";
    EXPECT_NEAR(probe(netcdf("x first.nc", lon_lat() + variable("z", {"lon", "lat"}, "1 2 3 4 5 6")), {10.2, 50}), 5,
                1e-4);
    EXPECT_NEAR(
        probe(netcdf("steady.nc", lon_lat() + times + variable("z", {"time", "lat", "lon"}, twice)), {10.2, 50}), 3,
        1e-4);
    expect_refusal(netcdf("changing.nc", lon_lat() + times + variable("z", {"time", "lat", "lon"}, "9" + twice)),
                   "time");
    expect_refusal(netcdf("time last.nc", lon_lat() + times + variable("z", {"lat", "lon", "time"}, twice)), "time");
    expect_refusal(netcdf("gap.nc", axis("lon", "10 10.001 10.009", "degrees_east") +
                                        axis("lat", "50 50.1", "degrees_north") + grid("z")),
                   "lon that is not evenly spaced");
    const Path local = netcdf(
        "km.nc", axis("x", "0 0.1 0.2", "km") + axis("y", "0 0.1", "km") + variable("z", {"y", "x"}, "1 2 3 4 5 6"));
    expect_refusal(local, "--centre");
}

TEST(NetCdf, SeveralGridsAndVoids) {
    EXPECT_NEAR(
        probe(netcdf("best.nc", lon_lat() + grid("elevation_max", "", "9 9 9 9 9 9") + grid("elevation")), {10, 50}), 1,
        1e-4);
    expect_refusal(netcdf("rivals.nc", lon_lat() + grid("bed") + grid("elevation")), "(bed, elevation)");
    const Path path =
        netcdf("valid.nc", lon_lat() + grid("z", attribute("valid_max", "5", "Float64") +
                                                     attribute("missing_value", "1</Value><Value>2", "Float64")));
    EXPECT_EQ(probe(path, {10.1, 50}), nothing);
    EXPECT_EQ(probe(path, {10.2, 50.1}), nothing);
    EXPECT_NEAR(probe(path, {10.1, 50.1}), 5, 1e-4);
}

TEST(Gdal, SaysWhatIsWrongWithABadFile) {
    expect_refusal(geotiff("colour.tif", "EPSG:4326", tenths_of_degrees, {}, 3), "in colour");
    expect_refusal(files().write("words.tif", "not a data file\n"), "not an elevation file");
    expect_refusal(files().write("short.asc", "ncols 9\nnrows 9\nxllcorner 0\nyllcorner 0\ncellsize 0.01\n1 2 3\n"),
                   "cut short");
    expect_refusal(geotiff("here.tif", "EPSG:4326", tenths_of_degrees), "Longitude comes first",
                   {glm::dvec2(49.9, 10.2), {}, {}});
}

}  // namespace
