// The flags that say what is shown, which are also rows of the panel.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/07_solar_system/steps/07d_scale.hpp"

struct Conditions {
    static constexpr Range rates{0.0, 3650.0};

    Date date = Date::now();
    double days_per_second = 0.1;
    Scale scale;

    void describe(Options& options) {
        options.add("date", date, "The moment shown, in UTC, from 1800 to 2050").when_repeatable("2011-04-26T09:00Z");
        options.add("rate", days_per_second, rates, "Days that pass in a second").slider({1.0 / 86400, 365.0, true});
    }
};
