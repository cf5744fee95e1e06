// Dates, as --date and wind files give them.
#include <cmath>

#include "lessons/planet/date.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    const Date date = Date::parse(input);
    const double seconds_apart = 86400.0 * (Date::parse(date.text()).days_since_j2000 - date.days_since_j2000);
    require(std::abs(seconds_apart) < 0.51, "a date prints to the nearest second");
    require(date.hour_of_day() >= 0.0 && date.hour_of_day() < 24.0, "the hour is within the day");
    require(date.day_of_year() >= 1 && date.day_of_year() <= 366, "the day is within the year");
    require(date.centuries() > -2.01 && date.centuries() < 0.52, "the year is from 1800 to 2050");
}
