#include "formats/routes/routes.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace {

using namespace formats;

Network routes_in(const std::string& text, BadRows bad_rows = BadRows::refuse) {
    const Scratch scratch;
    return read_routes(scratch.write("my routes.csv", text), bad_rows);
}

TEST(Routes, ReadAsSpreadsheetsSaveThem) {
    for (const std::string text : {
             "from,from_lon,from_lat,to,to_lon,to_lat\nZürich,8.5,47.4,\"Washington, D.C.\",-77.04,38.9",
             "\xEF\xBB\xBF\"from\",\"from_lon\",from_lat,to,to_lon,to_lat\r\n"
             "\"Zürich\",\"8.5\",47.4,\"Washington, D.C.\",-77.04,38.9\r\n",
             "from;from_lon;from_lat;to;to_lon;to_lat\nZürich;8,5;47,4;Washington, D.C.;-77,04;38,9\n",
             "sep=;\n\"From\";\"FROM LAT\";From Lon;To;To Lat;To Lon\nZürich;47,4;8,5;Washington, D.C.;38,9;−77,04\n",
             "to_lat,note,to_lon,to,from_lat,from_lon,from\r38.9,\"a "
             "\"\"b\"\"\",282.96,\"Washington,\nD.C.\",47.4,8.5,Zürich\r",
             "Our flights\t\t\n\norigin\tlon1\tlat1\tdestination\tlon2\tlat2\n\t\t\t\t\t\n"
             " Zürich \t8.5°\t+47.4\tWashington, D.C.\t-7.704E1\t38.9\t\t\n\n\n",
             "Origin,Origin Longitude (°),Origin Latitude (°),Destination,dest_lng,dest_lat\n,,,,,\n"
             "Zürich,\"8,5\",\"47,4\",\"Washington, D.C.\",\"-77,04\",\"38,9\"\n",
         }) {
        SCOPED_TRACE(text);
        const Network network = routes_in(text);
        ASSERT_EQ(network.routes.size(), 1);
        const Place &from = network.places[network.routes[0].from], &to = network.places[network.routes[0].to];
        EXPECT_EQ(from.name + " to " + to.name, "Zürich to Washington, D.C.");
        EXPECT_LT(glm::distance(glm::dvec4(from.lon_lat, to.lon_lat), {8.5, 47.4, -77.04, 38.9}), 1e-9);
    }
}

const std::string headings = "from,from_lon,from_lat,to_lon,to_lat,to\n", good = "A,1,2,3,4,B\n";

TEST(Routes, ABadFileOrRowIsNamedByLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {headings + good + "\r\n\nA,1,92,3,4,B\n",
         "line 5: from_lat is '92', which is not a number of degrees from -90"},
        {headings + "\"A\nA\",1,2,3,4,B\nA,1,2,east,4,B", "line 4: to_lon is 'east'"},
        {headings + "A,nan,2,3,4,B\n", "line 2: from_lon is 'nan'"},
        {headings + "A,1.2.3,2,3,4,B\n", "line 2: from_lon is '1.2.3'"},
        {headings + good + "A,1,2,3\n", "line 3: to_lat is empty"},
        {headings + "A,1,5,2,3,4,B\n", "line 2: it has more cells than there are headings"},
        {headings + "A,1,2,3,4,\"B\n" + good + good, "line 2: a quotation mark is unclosed"},
        {headings + "Z\xFCrich,1,2,3,4,B\n", "line 2: from is not UTF-8"},
        {std::string("\xFF\xFE"
                     "f\0r\0",
                     6),
         "not UTF-8"},
        {"from_lon,from_lat,to_lon\n1,2,3\n", "no column to_lat"},
        {"from_lon,from_lat,to_lon,to_lat,lat2\n1,2,3,4,5\n", "two columns stand for to_lat"},
        {headings, "no routes"},
    };
    for (const auto& bad : cases) {
        EXPECT_ERROR(routes_in(bad.first), bad.second);
        EXPECT_ERROR(routes_in(bad.first), "my routes.csv");
    }
}

TEST(Routes, BadRowsAreSkippedOnlyWhenAskedAndThenAllAreNamed) {
    const Network network = routes_in(headings + "x\n" + good + "A,1,2,3,400,B\n" + good, BadRows::skip);
    EXPECT_EQ(network.routes.size(), 2);
    ASSERT_EQ(network.places.size(), 2);
    EXPECT_EQ(network.places[0].routes, 2);
    ASSERT_EQ(network.bad_rows.size(), 2);
    EXPECT_TRUE(network.bad_rows[0].starts_with("line 2: ") && network.bad_rows[1].starts_with("line 4: "));
}

}  // namespace
