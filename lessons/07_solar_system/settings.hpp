// The lesson's flags, which are also the rows of its panel.
#pragma once

#include "lessons/07_solar_system/pilot.hpp"

struct Settings {
    static constexpr Range rates{0.0, 3650.0};

    Date date = Date::now();
    double days_per_second = 0.1;
    bool reverse = false;
    Scale scale;
    Aim aim;
    bool orbits = true, labels = true;

    void describe(Options& options) {
        options.add("date", date, "The moment shown, in UTC, from 1800 to 2050").when_repeatable("2011-04-26T09:00Z");
        options.add("rate", days_per_second, rates, "Days that pass in a second").slider({1.0 / 86400, 365.0, true});
        options.add("reverse", reverse, "Run time backwards");
        options.add("scale", scale.truth, {0, 1}, "0 makes sizes and distances readable; 1 makes them true");
        options.add("orbits", orbits, "Draw the orbits");
        options.add("labels", labels, "Name the bodies and show the date");
        aim.describe(options);
        options.control("Click", "fly to that body");
        options.control("0 to 9", "fly to the Sun, a planet or the Moon");
        options.control("O", "fly back to the overview");
        options.control("Up, Down", "make time faster or slower");
        options.control("R, N", "reverse time; go to now");
    }
};
