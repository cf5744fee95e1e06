// Folders of a few plain tiles, with the lines that matter from the files that GDAL 3.6 and 3.13 leave beside them.
#include "formats/tiles/tiles.hpp"

#include <algorithm>

#include "tests/support/scratch.hpp"

namespace {

using Texts = std::vector<std::pair<std::string, std::string>>;

constexpr glm::u8vec4 magenta(255, 0, 255, 255);

struct Folder : Scratch {
    Folder(const std::vector<std::string>& tiles, const Texts& texts, glm::ivec2 size = glm::ivec2(16)) {
        for (const std::string& tile : tiles) write_png(write(tile, "-"), Image(size, magenta));
        for (const auto& [name, text] : texts) write(name, text);
    }

    formats::TileMap open(const std::string& layout = "auto") const {
        return {to_text(folder),
                static_cast<int>(std::ranges::find(formats::layout_names, layout) - formats::layout_names.begin())};
    }
};

bool covers(const formats::TileMap& tiles, glm::dvec2 lon_lat) {
    Image pixel({1, 1});
    tiles.drape(pixel, {lon_lat, 0.05, 1});
    return pixel.at(0, 0) == magenta;
}

/// Every folder here holds the tile that has 5°E 52°N in it.
void expect_placed(const std::string& tile, const Texts& texts, const std::string& layout = "auto") {
    SCOPED_TRACE(tile + (texts.empty() ? "" : " with " + texts.front().second));
    const Folder folder({tile + ".png"}, texts);
    const formats::TileMap tiles = folder.open(layout);
    EXPECT_TRUE(covers(tiles, {5, 52}));
    EXPECT_FALSE(covers(tiles, {5, -52}));
    EXPECT_LT(glm::distance(tiles.middle_lon_lat(), glm::dvec2(5, 52)), 4);
}

Texts open_layers(const std::string& origin, const std::string& resolution, int side = 256) {
    return {{"openlayers.html", "new ol.source.TileImage({ origin: [" + origin + "], resolutions: [" + resolution +
                                    ",0.1], tileSize: [" + std::to_string(side) + ", 256]"}};
}

Texts resource(const std::string& profile) {
    return {{"tilemapresource.xml",
             R"(<BoundingBox minx="4.0" miny="51.0" maxx="5.5" maxy="53.0"/><TileSets profile=")" + profile + "\">"}};
}

std::string kml(const std::string& tile, const std::string& north, const std::string& south, const std::string& east) {
    return "<name>" + tile + ".png</name><north>" + north + "</north><south>" + south + "</south><east>" + east +
           "</east><west>0.0</west>";
}

TEST(Layout, IsToldByAnyOneOfTheFiles) {
    expect_placed("5/16/21", resource("mercator"));
    expect_placed("5/16/12", resource("geodetic"));
    expect_placed("5/32/25", resource("geodetic"));
    expect_placed("5/16/21", {{"leaflet.html", "{tms: 1, opacity"}});
    expect_placed("5/16/10", {{"leaflet.html", "{tms: 0, opacity"}});
    expect_placed("5/16/21", {{"openlayers.html", "ol.source.XYZ({ url: './{z}/{x}/{-y}.png'"}});
    expect_placed("5/16/12", open_layers("-180,-90", "1.40625"));
    expect_placed("5/16/19", open_layers("-180,270", "0.703125", 512));
    expect_placed("5/32/25", open_layers("-180,-90", "0.703125"));
    expect_placed("5/32/6", open_layers("-180,90", "0.703125"));
    expect_placed("5/16/10", {{"mapml.mapml", R"(<map-extent units="OSMTILE")"}});
    expect_placed("5/32/6", {{"stacta.json", R"("tiles:tile_matrix_sets": {"WorldCRS84Quad": {)"}});
    expect_placed("5/16/12", {{"doc.kml", kml("4/8/6", "67.5", "45", "22.5")}});
    for (const char* tile : {"5/16/10", "5/16/21"}) {
        expect_placed(tile, {{"googlemaps.html", "mapBounds = LatLngBounds(LatLng(51.0, 4.0), LatLng(53.0, 5.5));"}});
    }
}

TEST(Layout, ATilesOwnKmlSettlesWhatZoomZeroCannot) {
    Texts texts{{"doc.kml", kml("0/1/0", "90", "-90", "180")}};
    EXPECT_ERROR(Folder({"5/32/6.png"}, texts).open(), "one of geodetic2-xyz, geodetic2-tms.");
    texts.emplace_back("5/32/6.kml", kml("5/32/6", "56.25", "50.625", "5.625"));
    expect_placed("5/32/6", texts);
}

TEST(Layout, IsAskedForIfNothingTells) {
    EXPECT_ERROR(Folder({"5/16/21.png"}, {}).open(),
                 "--layout with one of mercator-xyz, mercator-tms, geodetic-xyz, geodetic2");
    EXPECT_ERROR(Folder({"5/16/21.png"}, {{"leaflet.html", "A page of my own"}}).open(), "--layout");
    expect_placed("5/16/21", {}, "mercator-tms");
    EXPECT_ERROR(Folder({"5/16/12.png"}, {}).open("geodetic-xyz"), "off the edge");
}

TEST(Layout, OtherGridsAndFilesThatDisagreeAreRefused) {
    const Texts stale{resource("mercator").front(), {"leaflet.html", "tms: 0"}};
    for (const Texts& texts :
         {resource("raster"), open_layers("-180,-180", "1.40625"),
          open_layers("-20037508.34,-20037508.34", "156543.03"), Texts{{"mapml.mapml", R"(units="APSTILE")"}},
          Texts{{"doc.kml", kml("0/0/0", "55", "47", "8")}}, stale}) {
        EXPECT_ERROR(Folder({"5/16/20.png"}, texts).open(), "no supported layout fits");
    }
}

TEST(Tiles, AMapOverTheDateLineHasItsMiddleThere) {
    const Folder folder({"5/0/17.png", "5/31/17.png"}, {});
    const formats::TileMap tiles = folder.open("mercator-xyz");
    EXPECT_EQ(std::abs(tiles.middle_lon_lat().x), 180);
    EXPECT_NEAR(tiles.span_degrees(), 22.5 * std::cos(glm::radians(16.56)), 0.01);
    EXPECT_TRUE(covers(tiles, {179, -17}) && covers(tiles, {-179, -17}));
}

TEST(Tiles, MayDifferInTheirEndingsButMustBeSquare) {
    const Folder mixed({"5/16/10.png", "5/17/10.JPG"}, {});
    EXPECT_TRUE(covers(mixed.open("mercator-xyz"), {5, 52}) && covers(mixed.open("mercator-xyz"), {16, 52}));
    EXPECT_ERROR(Folder({"5/16/10.png"}, {}, {16, 8}).open(), "16x8 pixels");
}

}  // namespace
