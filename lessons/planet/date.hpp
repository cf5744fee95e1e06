// Moments in time: reading, printing and moving them. No OpenGL here.
#pragma once

#include <string>

/// A moment in UTC, from the start of 1800 to the end of 2050: the years for which our astronomy holds.
struct Date {
    /// Counted from noon on 1 January 2000, the moment that astronomers call J2000.
    double days_since_j2000 = 0.0;

    /// Reads an ISO 8601 calendar date: "2024-06-21", "2024-06-21 14:30" or "2024-06-21T14:30:05.25+02:00".
    /// With no time it is midnight, and with no offset UTC. Anything else is an Error that gives the cause.
    static Date parse(const std::string& text);
    static Date now();
    static Date earliest();
    static Date latest();

    /// "2024-06-21T12:30:05Z", to the nearest second.
    std::string text() const;

    /// Later, or earlier for a negative count. Stops at earliest() and latest().
    Date plus_seconds(double seconds) const;

    /// For sliders. The hour runs from 0 up to 24 and the day from 1; each `with_` keeps everything else,
    /// so it stays within the same day or the same year.
    double hour_of_day() const;
    int day_of_year() const;
    Date with_hour_of_day(double hour) const;
    Date with_day_of_year(int day) const;

    /// Centuries since J2000 by an even clock (Terrestrial Time), which is what formulas for orbits expect.
    /// UTC follows the turning of the Earth instead, and has fallen about a minute behind.
    double centuries() const;

    bool operator==(const Date&) const = default;
};
