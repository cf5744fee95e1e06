// Small files with the traps that real ones have. Built only where GDAL is installed.
#include <array>
#include <gdal_priv.h>
#include <gtest/gtest.h>

#include "lessons/planet/elevation.hpp"
#include "tests/support/scratch.hpp"

namespace {

const Scratch& files() {
    static const Scratch scratch;
    return scratch;
}

/// A GeoTIFF of 4 x 3 cells that hold 0, 10, 20 and so on, row by row. `adjust` may change it before it is saved.
Path geotiff(
    const std::string& name, int epsg, std::array<double, 6> transform,
    const std::function<void(GDALDataset&)>& adjust = [](GDALDataset&) {}, int bands = 1) {
    GDALAllRegister();
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("GTiff");
    const GDALDatasetUniquePtr file(
        driver->Create(to_text(files().folder / name).c_str(), 4, 3, bands, GDT_Byte, nullptr));
    OGRSpatialReference system;
    system.importFromEPSG(epsg);
    file->SetSpatialRef(&system);
    file->SetGeoTransform(transform.data());
    std::array<float, 12> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values.at(i) = 10.0f * static_cast<float>(i);
    EXPECT_EQ(file->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, 4, 3, values.data(), 4, 3, GDT_Float32, 0, 0, nullptr),
              CE_None);
    adjust(*file);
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
    const Path path = geotiff("utm.tif", 32631, {499940, 30, 0, 75, 0, -50});
    EXPECT_NEAR(probe(path, {3, 0}), 55, 1e-3);
    EXPECT_NEAR(probe(path, {3 + 30 / (0.9996 * 111319.49), 25 / (0.9996 * 110574.3)}), 45, 1e-2);
    EXPECT_EQ(probe(path, {3.001, 0}), nothing);
    EXPECT_NEAR(ElevationFile(path, {}).side_metres(), 150 / 0.9996, 0.01);
}

TEST(Gdal, LongitudesPastTheDateLineAndRowsFromTheSouth) {
    const Path path = geotiff("date line.tif", 4326, {179.8, 0.1, 0, 70, 0, 0.1});
    EXPECT_NEAR(probe(path, {179.85, 70.05}), 0, 1e-3);
    EXPECT_NEAR(probe(path, {-179.85, 70.25}), 110, 1e-3);
}

TEST(Gdal, ScaleOffsetAndFeet) {
    const Path path = geotiff("feet.tif", 4326, tenths_of_degrees, [](GDALDataset& file) {
        file.GetRasterBand(1)->SetScale(2);
        file.GetRasterBand(1)->SetOffset(900);
        file.GetRasterBand(1)->SetUnitType("ft");
    });
    EXPECT_NEAR(probe(path, {10.15, 49.85}), 304.8, 1e-3);
    EXPECT_NEAR(probe(path, {10.15, 49.85}, {{}, {}, glm::dvec2(0, 510)}), 100, 1e-3);
}

TEST(Gdal, AVoidIsFilledForDrawingOnly) {
    const Path path = geotiff("void.tif", 4326, tenths_of_degrees,
                              [](GDALDataset& file) { file.GetRasterBand(1)->SetNoDataValue(50); });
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

TEST(Gdal, SaysWhatIsWrongWithABadFile) {
    expect_refusal(geotiff(
                       "colour.tif", 4326, tenths_of_degrees, [](GDALDataset&) {}, 3),
                   "in colour");
    expect_refusal(files().write("words.tif", "not a data file\n"), "not an elevation file");
    expect_refusal(files().write("short.asc", "ncols 9\nnrows 9\nxllcorner 0\nyllcorner 0\ncellsize 0.01\n1 2 3\n"),
                   "cut short");
    expect_refusal(geotiff("here.tif", 4326, tenths_of_degrees), "Longitude comes first",
                   {glm::dvec2(49.9, 10.2), {}, {}});
}

}  // namespace
