#include "lessons/planet/ephemeris.hpp"

#include <cmath>
#include <gtest/gtest.h>
#include <iostream>
#include <map>
#include <random>

#include "lessons/07_solar_system/ribbon.hpp"

namespace {

constexpr Scale true_scale{1.0};

/// Geometric, in the J2000 ecliptic with z north: planets from the Sun in au, the Moon from the Earth in km.
struct Known {
    Body body;
    const char* utc;
    glm::dvec3 position;
};

// From the Swiss Ephemeris 2.10, which holds JPL's DE431.
const std::vector<Known> from_de431{
    {Mercury, "1900-01-01T00:00:00Z", {-0.38737876, -0.16265389, 0.02239025}},
    {Venus, "1900-01-01T00:00:00Z", {0.69985406, -0.19368109, -0.04304716}},
    {Mars, "1900-01-01T00:00:00Z", {0.43536681, -1.35251180, -0.03907999}},
    {Jupiter, "1900-01-01T00:00:00Z", {-3.01604066, -4.46019354, 0.08580427}},
    {Saturn, "1900-01-01T00:00:00Z", {-0.36696616, -10.05835320, 0.19158301}},
    {Uranus, "1900-01-01T00:00:00Z", {-6.47926233, -17.85344157, 0.01776142}},
    {Neptune, "1900-01-01T00:00:00Z", {1.51490637, 29.82555819, -0.64910933}},
    {Earth, "1900-01-01T00:00:00Z", {-0.19688703, 0.96335246, 0.00021412}},
    {Moon, "1900-01-01T00:00:00Z", {24462.1, -367509.3, 7042.2}},
    {Mercury, "1972-04-01T07:00:00Z", {-0.39490539, -0.09956079, 0.02814568}},
    {Venus, "1972-04-01T07:00:00Z", {-0.56971625, 0.43611134, 0.03882538}},
    {Mars, "1972-04-01T07:00:00Z", {-0.09669464, 1.57523399, 0.03536433}},
    {Jupiter, "1972-04-01T07:00:00Z", {-0.28213320, -5.25866656, 0.02794951}},
    {Saturn, "1972-04-01T07:00:00Z", {3.37356605, 8.40031695, -0.28110383}},
    {Uranus, "1972-04-01T07:00:00Z", {-17.59938881, -5.25056803, 0.20890633}},
    {Neptune, "1972-04-01T07:00:00Z", {-13.30923576, -27.22657984, 0.86713326}},
    {Earth, "1972-04-01T07:00:00Z", {-0.97745801, -0.20855540, -0.00001712}},
    {Moon, "1972-04-01T07:00:00Z", {-314882.1, -254047.4, -35383.9}},
    {Mercury, "2024-02-29T06:00:00Z", {0.35809186, -0.11185995, -0.04198673}},
    {Venus, "2024-02-29T06:00:00Z", {0.13560429, -0.71453174, -0.01763762}},
    {Mars, "2024-02-29T06:00:00Z", {0.55089931, -1.30188064, -0.04079690}},
    {Jupiter, "2024-02-29T06:00:00Z", {3.15461497, 3.87443525, -0.08667300}},
    {Saturn, "2024-02-29T06:00:00Z", {9.09860852, -3.40892312, -0.30283291}},
    {Uranus, "2024-02-29T06:00:00Z", {12.08630869, 15.43454020, -0.09937443}},
    {Neptune, "2024-02-29T06:00:00Z", {29.85202867, -1.60370099, -0.65490975}},
    {Earth, "2024-02-29T06:00:00Z", {-0.92975101, 0.34196895, -0.00001260}},
    {Moon, "2024-02-29T06:00:00Z", {-343616.5, -207185.4, -9728.5}},
};

// From PyEphem 4.1.4, turned to J2000 by ERFA: each body's worst date out of every tenth day from 1800 to 2050.
const std::vector<Known> worst_dates{
    {Mercury, "2049-04-05", {0.0506514, 0.302705, 0.0201042}},
    {Venus, "2048-12-06", {0.7036134, 0.1730573, -0.0381973}},
    {Earth, "1823-04-01", {-0.974499, -0.2238055, -0.0001194}},
    {Mars, "2005-06-15", {0.9902435, -0.9728979, -0.044711}},
    {Jupiter, "2047-08-04", {3.7657735, 3.249621, -0.0978054}},
    {Saturn, "1912-02-14", {5.6868807, 7.1353715, -0.3513327}},
    {Uranus, "1882-09-28", {-18.0450575, 2.9198658, 0.2455902}},
    {Neptune, "1840-01-12", {21.0504954, -21.4806934, -0.04267}},
    {Moon, "1860-03-07", {-337405.6, 115788.3, -15376.3}},
};

// The worst errors that the chapter states.
const std::map<Body, double> limit_arcseconds{{Mercury, 36}, {Venus, 30},   {Earth, 28},   {Mars, 101}, {Jupiter, 516},
                                              {Saturn, 740}, {Uranus, 123}, {Neptune, 61}, {Moon, 192}};

double degrees_between(glm::dvec3 a, glm::dvec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

double checked_error_arcseconds(const Known& known) {
    const glm::dvec3 ours = position_au(known.body, Date::parse(known.utc)) * (known.body == Moon ? km_per_au : 1.0);
    const double error = 3600 * degrees_between({ours.z, ours.x, ours.y}, known.position);
    EXPECT_LE(error, limit_arcseconds.at(known.body)) << facts(known.body).name << " on " << known.utc;
    EXPECT_NEAR(glm::length(ours) / glm::length(known.position), 1.0, 0.002) << facts(known.body).name;
    return error;
}

std::vector<Date> random_dates(int count) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> days(Date::earliest().days_since_j2000, Date::latest().days_since_j2000);
    std::vector<Date> dates(count);
    for (Date& date : dates) date = {days(random)};
    return dates;
}

/// Along the axis about which the body turns anticlockwise; its length is the turns made in an hour.
glm::dvec3 turns_per_hour(Body body, Date date) {
    const glm::dvec3 before = ecliptic_from_body(body, date)[2];
    const glm::dvec3 after = ecliptic_from_body(body, date.plus_seconds(3600))[2];
    return glm::normalize(glm::cross(before, after)) * degrees_between(before, after) / 360.0;
}

glm::dvec3 orbit_axis(Body body, Date date) {
    return glm::cross(position_au(body, date), position_au(body, date.plus_seconds(86400)));
}

}  // namespace

TEST(Ephemeris, AgreesWithDe431) {
    for (const Known& known : from_de431) checked_error_arcseconds(known);
}

TEST(Ephemeris, WorstErrorsAreThoseInTheChapter) {
    for (const Known& known : worst_dates) {
        const double error = checked_error_arcseconds(known);
        std::cout << facts(known.body).name << ": " << error << " arcseconds on " << known.utc << '\n';
    }
}

TEST(Ephemeris, SolvesKeplersEquation) {
    EXPECT_NEAR(glm::degrees(eccentric_anomaly(glm::radians(5.0), 0.1)), 5.554589, 1e-6);  // Meeus, example 30.a
    for (int step = -300; step < 300; ++step) {
        const double mean = 17.3 * step;  // Mercury's reaches 5,200 radians
        const double anomaly = eccentric_anomaly(mean, 0.21);
        EXPECT_NEAR(anomaly - 0.21 * std::sin(anomaly), mean, 1e-11);
    }
}

TEST(Ephemeris, TiltsAndDaysMatchNasasFactSheets) {
    struct Sheet {
        Body body;
        double tilt_degrees;  // over 90 for a backward spin
        double day_hours;
    };
    for (const auto& [body, tilt_degrees, day_hours] : {Sheet{Mercury, 0.03, 1407.6},
                                                        {Venus, 177.36, 5832.6},
                                                        {Earth, 23.44, 23.9345},
                                                        {Mars, 25.19, 24.6229},
                                                        {Jupiter, 3.13, 9.925},
                                                        {Saturn, 26.73, 10.656},
                                                        {Uranus, 97.77, 17.24},
                                                        {Neptune, 28.32, 16.11},
                                                        {Moon, 6.68, 655.72}}) {
        const glm::dvec3 spin = turns_per_hour(body, {});
        EXPECT_NEAR(degrees_between(spin, orbit_axis(body, {})), tilt_degrees, body == Moon ? 0.2 : 0.03)
            << facts(body).name;
        EXPECT_NEAR(glm::length(spin) * day_hours, 1.0, 1e-3) << facts(body).name;
    }
    EXPECT_NEAR(degrees_between(turns_per_hour(Sun, {}), {0, 1, 0}), 7.25, 0.01);
    EXPECT_NEAR(glm::length(turns_per_hour(Sun, {})) * 609.12, 1.0, 1e-3);
}

TEST(Ephemeris, TheEarthIsLitAsInLesson06) {
    for (const Date date : random_dates(500)) {
        const glm::dvec2 point = subsolar_point(date);
        const glm::dvec3 overhead = direction_from_degrees(point);
        const glm::dvec3 to_sun = glm::transpose(ecliptic_from_body(Earth, date)) * -position_au(Earth, date);
        EXPECT_LT(degrees_between(overhead, to_sun), 0.04) << date.text();
    }
}

TEST(Ephemeris, TheMoonKeepsItsFaceToTheEarth) {
    const auto earth_from_moon = [](Date date) {
        return glm::normalize(glm::transpose(ecliptic_from_body(Moon, date)) * -position_au(Moon, date));
    };
    for (const Date date : random_dates(500)) EXPECT_LT(degrees_between(earth_from_moon(date), {0, 0, 1}), 10.5);

    // It rocks a little. Meeus, example 53.a, has the Earth over longitude -1.206°, latitude 4.194°.
    const glm::dvec3 earth = earth_from_moon(Date::parse("1992-04-11T23:59:01Z"));
    EXPECT_NEAR(glm::degrees(std::atan2(earth.x, earth.z)), -1.206, 0.03);
    EXPECT_NEAR(glm::degrees(std::asin(earth.y)), 4.194, 0.03);
}

TEST(Ephemeris, TheMoonIsNewAndFullAtEclipses) {
    const auto degrees_from_sun = [](const char* utc) {
        return degrees_between(position_au(Moon, Date::parse(utc)), -position_au(Earth, Date::parse(utc)));
    };
    EXPECT_LT(degrees_from_sun("1919-05-29T13:08Z"), 0.4);
    EXPECT_LT(degrees_from_sun("2024-04-08T18:17Z"), 0.4);
    EXPECT_GT(degrees_from_sun("2018-07-27T20:22Z"), 179.8);
}

TEST(Ephemeris, ATrailStartsAtItsBodyAndLiesBehindIt) {
    const Date date = Date::parse("2024-06-21");
    for (const auto& [body, limit] : limit_arcseconds) {
        const std::vector<glm::dvec3> trail = trail_au(body, date);
        EXPECT_LT(glm::distance(trail[0], position_au(body, date)) * km_per_au, body == Earth ? 5000.0 : 0.001)
            << facts(body).name;
        EXPECT_GT(glm::cross(trail[20], trail[0]).y, 0.0) << facts(body).name;
    }
}

TEST(Scale, IsTrueAtOneEnd) {
    EXPECT_NEAR(true_scale.radius_au(Neptune) * km_per_au, 24764, 1e-6);
    EXPECT_EQ(true_scale.centre_au(Moon, {}), position_au(Earth, {}) + position_au(Moon, {}));
}

TEST(Scale, KeepsDirectionsAndNothingCollides) {
    for (const Scale scale : {Scale{0.0}, Scale{0.1}, Scale{0.5}}) {
        const auto reach = [&](Body body) { return scale.radius_au(body) * (body == Saturn ? rings_outer : 1.0); };
        EXPECT_LT(degrees_between(scale.centre_au(Mars, {}), position_au(Mars, {})), 1e-9);
        for (const Date date : random_dates(1000)) {
            std::map<Body, glm::dvec3> centres;
            for (const Body body : all_bodies) {
                const glm::dvec3 centre = scale.centre_au(body, date);
                for (const auto& [other, elsewhere] : centres) {
                    ASSERT_GT(glm::distance(centre, elsewhere), reach(body) + reach(other))
                        << facts(body).name << " meets " << facts(other).name << " on " << date.text();
                }
                centres[body] = centre;
            }
        }
    }
}
