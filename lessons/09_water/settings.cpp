#include "lessons/09_water/settings.hpp"

void Settings::describe(Options& options) {
    const Range heights{-30000, 30000}, across{-largest_side_metres, largest_side_metres};
    options.add("terrain", terrain, "Your own elevation file: GeoTIFF, .hgt, .asc, a grey PNG and more");
    options.add("centre", placement.centre_lon_lat, longitude_latitude, "The middle of the square that is shown");
    options.add("side", placement.side_metres, {smallest_side_metres, largest_side_metres}, "Its side, in metres")
        .flag_only();
    options.add("elevation", placement.black_white_metres, {"MIN,MAX", heights, heights},
                "The metres of black and of white in a PNG");
    options.add("height-unit", placement.height_unit, "What the file's heights are in, such as metres or feet");
    options.add("probe", probes, longitude_latitude, "Add the file's elevation at this place to --report");
    options
        .add("gullies", gullies, {0, 1},
             "How far made-up gullies move the ground (1 for the shipped terrain, 0 for yours)")
        .flag_only();
    options.add("water-level", staging.level_metres, heights, "Metres above sea level").flag_only();

    options.choose("view", vantage, {"shore", "overview"}, "Where the camera starts").flag_only();
    options.add("target", staging.target_east_north, {"EAST,NORTH", across, across},
                "What it circles, in metres from the centre");
    options.add("look", staging.look_degrees, {"ROUND,UP", {-360, 360}, {0, 90}},
                "Where it stands: degrees from the south towards the east, degrees up");
    options
        .add("distance", staging.distance_metres, {1, 3 * largest_side_metres},
             "Metres from the camera to what it circles")
        .flag_only();
    options.add("orbit", orbit_degrees_per_second, {-30, 30}, "Degrees a second that the camera circles by itself");

    Conditions::describe(options);
    sun_bearing = &*std::ranges::find(options.settings, "sun-bearing", &Setting::name);

    options.control("Drag", "orbit");
    options.control("Right drag", "travel");
    options.control("Wheel", "zoom");
    options.control("Up, Down", "raise and lower the water");
    options.control("1, 2", "go to the shore or the overview");
    options.control("Drop a file", "flood that terrain");
}
