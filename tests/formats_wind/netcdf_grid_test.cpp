// NetCDF on the grids that models use: turned, staggered, projected, moving, and with holes.
#if defined(WITH_netcdf) && defined(WITH_units)
#include "tests/formats_wind/made_up_netcdf.hpp"

namespace {

constexpr std::size_t columns = 17, rows = 13;
const Names along_grid = {"x_wind", "y_wind"}, by_compass = {"eastward_wind", "northward_wind"};

glm::dvec2 km(double column, double row) {
    return {200 + 50 * column, -300 + 50 * row};
}

std::vector<double> counted(double first, double step, std::size_t count) {
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = first + step * static_cast<double>(i);
    return values;
}

/// A Lambert grid with a place for each node, and u and v that follow it if `turned`.
WeatherFile curved(bool turned, const Attributes& attributes, const Names& standard_names = {}) {
    const auto wind = [&](At at) {
        return turned ? lambert.wind(km(at[1], at[0])) : truth(lambert.place(km(at[1], at[0])));
    };
    return Netcdf({{"y", rows}, {"x", columns}})
        .pair({"lon", "lat"}, {"y", "x"}, {}, [](At at) { return lambert.place(km(at[1], at[0])); })
        .pair({"u", "v"}, {"y", "x"}, attributes, wind, standard_names)
        .open();
}

Wind on_axes(const std::vector<double>& longitudes, const std::vector<double>& latitudes) {
    const auto wind = [&](At at) { return truth({longitudes[std::lround(at[0])], latitudes[std::lround(at[1])]}); };
    return Netcdf()
        .axis("x", {{"units", "degrees_east"}}, longitudes)
        .axis("y", {{"units", "degrees_north"}}, latitudes)
        .pair({"one", "two"}, {"x", "y"}, {}, wind, by_compass)
        .open()
        .wind("", 0);
}

}  // namespace

TEST(NetcdfGrid, TakesAxesThatAreUnevenSplitOrHaveGaps) {
    expect_truth(on_axes({176, 178, -180, -178}, {-20, -17, -15, -14, -13.5, -11}), {{179.6, -16.8}, {-178.5, -12.0}});
    const Wind split = on_axes({0, 2, 4, 354, 356, 358}, {NAN, 44, 42, NAN, 38});
    expect_truth(split, {{-5, 43}, {-1, 39}, {3, 41}});
    EXPECT_FALSE(split.at({100, 42}));
    const Wind two_regions = on_axes({0, 2, 4, 60, 62, 64}, {44, 42});
    expect_truth(two_regions, {{1, 43}, {63, 43}});
    EXPECT_FALSE(two_regions.at({30, 43}));
    expect_truth(on_axes(counted(357, -3, 120), {0, 2}), {{-1, 1}, {1, 1}, {180, 1}});
    expect_truth(on_axes(counted(0, 1.7, 212), {0, 2}), {{-0.5, 1}, {180, 1}});
    EXPECT_ERROR(on_axes({0, 1}, {0, 5000}), "beyond the poles");
}

TEST(NetcdfGrid, TurnsComponentsOnlyIfTheyFollowTheGrid) {
    expect_truth(curved(true, {}, along_grid).wind("", 0), lambert);
    expect_truth(curved(true, {}, {"grid_eastward_wind", "grid_northward_wind"}).wind("", 0), lambert);
    expect_truth(curved(true, {real("GRIB_uvRelativeToGrid", 1)}, by_compass).wind("", 0), lambert);
    expect_truth(curved(true, {{"long_name", "ocean current along i-axis"}}).wind("", 0), lambert);
    expect_truth(curved(false, {real("GRIB_uvRelativeToGrid", 0)}).wind("", 0), lambert);
    expect_truth(curved(false, {}, by_compass).wind("", 0), lambert);
    expect_truth(curved(false, {}).wind("", 0), lambert);
    EXPECT_ERROR(curved(true, {{"GRIB_gridType", "lambert"}}, by_compass), "uvRelativeToGrid");
}

TEST(NetcdfGrid, FindsXWhereverItIsAndWhicheverWayItRuns) {
    for (const double way : {1.0, -1.0}) {
        const auto at_km = [&](double column, double row) { return km(8 + way * (column - 8), 12 - row); };
        const WeatherFile file =
            Netcdf({{"b", rows}})
                .axis("a", {{"axis", "X"}}, counted(0, way, columns))
                .pair({"lon", "lat"}, {"a", "b"}, {}, [&](At at) { return lambert.place(at_km(at[0], at[1])); })
                .pair(
                    {"u", "v"}, {"b", "a"}, {}, [&](At at) { return lambert.wind(at_km(at[1], at[0])); }, along_grid)
                .open();
        expect_truth(file.wind("", 0), lambert);
    }
}

TEST(NetcdfGrid, LeavesOutNodesThatHaveNoPlace) {
    const auto place = [](At at) {
        return at[0] + at[1] < 2 ? glm::dvec2(-999) : at[0] > 11 ? glm::dvec2(NAN) : lambert.place(km(at[1], at[0]));
    };
    const Wind wind =
        Netcdf({{"y", rows}, {"x", columns}})
            .pair({"lon", "lat"}, {"y", "x"}, {}, place)
            .pair(
                {"u", "v"}, {"y", "x"}, {}, [](At at) { return lambert.wind(km(at[1], at[0])); }, along_grid)
            .open()
            .wind("", 0);
    expect_truth(wind, lambert);
    EXPECT_FALSE(wind.at(lambert.place(km(0.5, 0.5))));
}

TEST(NetcdfGrid, HasNoSeamAndNoTroubleAtThePole) {
    const auto at_km = [](At at) { return 100.0 * (glm::dvec2(at[1], at[0]) - 5.3); };
    const WeatherFile arctic =
        Netcdf({{"y", 12}, {"x", 12}})
            .pair({"lon", "lat"}, {"y", "x"}, {}, [&](At at) { return polar.place(at_km(at)); })
            .pair({"u", "v"}, {"y", "x"}, {}, [&](At at) { return truth(polar.place(at_km(at))); })
            .open();
    expect_truth(arctic.wind("", 0), {{-120, 89.8}, {10, 89.99}, {179.9, 87}});

    const auto sheared = [](At at) { return glm::dvec2(3 * at[1] + 0.1 * at[0], 3 * at[0]); };
    const WeatherFile ocean = Netcdf({{"y", 3}, {"x", 120}})
                                  .pair({"nav_lon", "nav_lat"}, {"y", "x"}, {}, sheared)
                                  .pair({"uo", "vo"}, {"y", "x"}, {}, [&](At at) { return truth(sheared(at)); })
                                  .open();
    expect_truth(ocean.wind("", 0), {{-1.5, 2}, {180, 2}});
}

TEST(NetcdfGrid, ReadsRomsWithOrWithoutPlacesForUAndV) {
    for (const bool has_own_places : {true, false}) {
        Netcdf roms({{"eta_rho", rows},
                     {"xi_rho", columns},
                     {"eta_u", rows},
                     {"xi_u", columns - 1},
                     {"eta_v", rows - 1},
                     {"xi_v", columns}});
        for (const auto& [name, shift] :
             {std::pair<std::string, glm::dvec2>("rho", {0, 0}), {"u", {0.5, 0}}, {"v", {0, 0.5}}}) {
            const Names plane = {"eta_" + name, "xi_" + name};
            const auto at_km = [by = shift](At at) { return km(at[1] + by.x, at[0] + by.y); };
            if (name == "rho" || has_own_places) {
                roms.pair({"lon_" + name, "lat_" + name}, plane, {}, [&](At at) { return lambert.place(at_km(at)); });
            }
            const int which = name == "u" ? 0 : 1;
            if (name == "rho") {
                roms.array("angle", plane, {{"units", has_own_places ? "radians" : "degrees"}}, [&](At at) {
                    return lambert.x_radians(at_km(at)) * (has_own_places ? 1.0 : glm::degrees(1.0));
                });
            } else {
                roms.array(name, plane, {}, [&](At at) { return lambert.wind(at_km(at))[which]; });
            }
        }
        expect_truth(roms.open().wind("", 0), lambert);
    }
}

TEST(NetcdfGrid, ReadsWrfWithStaggeredLevelsAndAMovingNest) {
    // The nest is 500 km further west at the first time than at the second.
    const auto at_km = [](double time, double column, double row) { return km(column + 10 * (time - 1), row); };
    const Names plane = {"Time", "south_north", "west_east"};
    const WeatherFile file =
        Netcdf({{"Time", 2},
                {"DateStrLen", 19},
                {"bottom_top", 2},
                {"south_north", rows},
                {"west_east", columns},
                {"south_north_stag", rows + 1},
                {"west_east_stag", columns + 1}})
            .lines("Times", {"Time", "DateStrLen"}, "2005-08-28_12:00:002005-08-28_15:00:00")
            .array("P_TOP", {"Time"}, {{"units", "Pa"}}, [](At) { return 5000; })
            .pair({"XLONG", "XLAT"}, plane, {{"units", "degrees longitude"}},
                  [&](At at) { return lambert.place(at_km(at[0], at[2], at[1])); })
            .pair({"COSALPHA", "SINALPHA"}, plane, {},
                  [&](At at) {
                      return along_axes({1, 0}, -lambert.x_radians(at_km(at[0], at[2], at[1])));
                  })
            .pair({"U10", "V10"}, plane, {}, [&](At at) { return lambert.wind(at_km(at[0], at[2], at[1])); })
            .array("U", {"Time", "bottom_top", "south_north", "west_east_stag"}, {},
                   [&](At at) { return (2 - at[1]) * lambert.wind(at_km(at[0], at[3] - 0.5, at[2])).x; })
            .array("V", {"Time", "bottom_top", "south_north_stag", "west_east"}, {},
                   [&](At at) { return (2 - at[1]) * lambert.wind(at_km(at[0], at[3], at[2] - 0.5)).y; })
            .open();
    EXPECT_EQ(file.levels(), (Names{"10 m", "bottom_top 0", "bottom_top 1"}));
    EXPECT_EQ(file.times(""), (Names{"2005-08-28 12:00 UTC", "2005-08-28 15:00 UTC"}));
    expect_truth(file.wind("", 0), {lambert.place({-200, 0})});
    expect_truth(file.wind("", 1), lambert);
    expect_truth(file.wind("bottom_top 1", 1), lambert);
}

TEST(NetcdfGrid, RefusesAListOfPlaces) {
    Netcdf stations({{"station", 5}});
    stations.pair({"lon", "lat"}, {"station"}, {}, [](At at) { return glm::dvec2(at[0]); });
    stations.pair({"u", "v"}, {"station"}, {}, [](At at) { return glm::dvec2(at[0]); });
    EXPECT_ERROR(stations.open(), "unstructured");
}

namespace {

/// A grid with only x and y, which are `scale` times the map's kilometres, plus `shift`.
Wind mapped(const Projection& map, const Attributes& mapping, const char* units, double scale, double shift = 0.0,
            const Names& names = along_grid) {
    return Netcdf()
        .axis("x", {{"units", units}}, counted(200 * scale + shift, 50 * scale, columns))
        .axis("y", {{"units", units}}, counted(300 * scale + shift, -50 * scale, rows))
        .single("crs", mapping)
        .pair(names, {"y", "x"}, {{"grid_mapping", "crs"}}, [&](At at) { return map.wind(km(at[1], 12 - at[0])); })
        .open()
        .wind("", 0);
}

const Attributes cone = {{"grid_mapping_name", "lambert_conformal_conic"},
                         real("standard_parallel", 45),
                         real("latitude_of_projection_origin", 45),
                         real("longitude_of_central_meridian", 265),
                         real("false_easting", 700),
                         real("false_northing", 700),
                         real("earth_radius", 6371229)};

}  // namespace

#ifdef WITH_projections
TEST(NetcdfGrid, PlacesAGridByItsMapping) {
    expect_truth(mapped(lambert, cone, "m", 1000, 700), lambert);
    expect_truth(mapped(lambert, cone, "km", 1, 700, {"u-component_of_wind_isobaric", "v-component_of_wind_isobaric"}),
                 lambert);
    for (const auto& [map, pole] : {std::pair(polar, 90), std::pair(southern(polar), -90)}) {
        expect_truth(mapped(map,
                            {{"grid_mapping_name", "polar_stereographic"},
                             real("standard_parallel", 60),
                             real("latitude_of_projection_origin", pole),
                             real("straight_vertical_longitude_from_pole", -45),
                             real("longitude_of_projection_origin", 45),
                             real("semi_major_axis", 6371229)},
                            "km", 1),
                     map);
    }
    expect_truth(mapped(mercator, {{"proj4", "+proj=merc +lon_0=180 +R=6371229"}}, "km", 1), mercator);
    const char* in_feet = R"(PROJCS["a",GEOGCS["b",DATUM["c",SPHEROID["d",6371229,0]],PRIMEM["Greenwich",0],)"
                          R"(UNIT["degree",0.0174532925199433]],PROJECTION["Mercator_1SP"],)"
                          R"(PARAMETER["central_meridian",180],PARAMETER["scale_factor",1],UNIT["foot",0.3048]])";
    expect_truth(mapped(mercator, {{"crs_wkt", in_feet}}, "km", 1), mercator);

    EXPECT_ERROR(mapped(polar, {{"grid_mapping_name", "butterfly"}}, "km", 1), "butterfly");
    EXPECT_ERROR(mapped(polar, {{"grid_mapping_name", "polar_stereographic"}}, "km", 1), "longitude_of");
    EXPECT_ERROR(mapped(lambert, cone, "km", 1, 700, {"UGRD_10mb", "VGRD_10mb"}), "uvRelativeToGrid");
    EXPECT_ERROR(mapped(lambert, cone, "cells", 1), "cells");
    EXPECT_ERROR(mapped(lambert, cone, "", 1), "no units");
}

TEST(NetcdfGrid, PlacesARotatedPole) {
    // Europe's CORDEX grid, whose origin is at 18°E, 50.75°N. A hundred of these "kilometres" stand for a degree.
    const auto place = [](glm::dvec2 hundredths) {
        const glm::dvec2 angle = glm::radians(hundredths / 100.0);
        const glm::dvec2 tilted =
            along_axes({std::cos(angle.y) * std::cos(angle.x), std::sin(angle.y)}, glm::radians(-50.75));
        return glm::dvec2(18.0, 0.0) +
               glm::degrees(
                   glm::dvec2(std::atan2(std::cos(angle.y) * std::sin(angle.x), tilted.x), std::asin(tilted.y)));
    };
    const Projection rotated{place, [&](glm::dvec2 at) {
                                 const glm::dvec2 step = place(at + glm::dvec2(0.01, 0.0)) - place(at);
                                 return std::atan2(step.y, step.x * std::cos(glm::radians(place(at).y)));
                             }};
    const Attributes mapping = {{"grid_mapping_name", "rotated_latitude_longitude"},
                                real("grid_north_pole_latitude", 39.25),
                                real("grid_north_pole_longitude", -162)};
    expect_truth(mapped(rotated, mapping, "degrees", 0.01), rotated);
}
#else
TEST(NetcdfGrid, NamesThePackageThatAMappingNeeds) {
    EXPECT_ERROR(mapped(lambert, cone, "km", 1), "libproj-dev");
}
#endif
#endif
