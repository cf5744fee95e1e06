#include "formats/routes/routes.hpp"

#include <gtest/gtest.h>
#include <sstream>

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

/// "A 1,2 > B 3,4; " for each route.
std::string described(const Network& network) {
    std::ostringstream text;
    for (const Route& route : network.routes) {
        const Place &from = network.places[route.from], &to = network.places[route.to];
        text << from.name << " " << from.lon_lat.x << "," << from.lon_lat.y << " > " << to.name << " " << to.lon_lat.x
             << "," << to.lon_lat.y << "; ";
    }
    return text.str();
}

TEST(Routes, TheEndsAreToldByTheirWordsOrElseByTheirOrder) {
    for (const std::string text : {
             "dropoff_longitude,dropoff_latitude,pickup_longitude,pickup_latitude,pickup_datetime\n3,4,1,2,noon",
             "End Lat,End Lng,Start Lat,Start Lng,start,end\n4,3,2,1,noon,dusk",
             "lat2,lat1,lon2,lon1\n4,2,3,1",
             "lat2,lon2,lat,lon\n4,3,2,1",
             "arrLat,arrLon,depLat,depLon\n4,3,2,1",
             "Latitude (to),Longitude (to),Latitude (from),Longitude (from)\n4,3,2,1",
             "dest_lat,dest_lon,lat,lon\n4,3,2,1",
             "TOLAT,TOLONG,FROMLAT,FROMLONG,flat,long_haul\n4,3,2,1,x,y",
             "mid_lon,mid_lat,from_lon,origin_lat,to_lon,to_lat\n9,9,1,2,3,4",
             "home_lon,home_lat,work_lon,work_lat\n1,2,3,4",
             "slat,slon,elat,elon\n2,1,4,3",
             "lat,lon,lat,lon\n2,1,4,3",
             "lat,lon,lat.1,lon.1\n2,1,4,3",
             "lat_x,lon_x,lat_y,lon_y\n2,1,4,3",
         }) {
        EXPECT_EQ(described(routes_in(text)), " 1,2 >  3,4; ") << text;
    }
}

TEST(Routes, NamesAreFoundBesideTheirEnds) {
    for (const std::string text : {
             "start station name,start station lat,start station lon,end lat,end lon,end name\nA,2,1,4,3,B",
             "started_at,end_station_name,start_station_name,start_lat,start_lng,end_lat,end_lng\nnoon,B,A,2,1,4,3",
             "start_lat,start_lon,end_lat,end_lon,airline,airport1,airport2\n2,1,4,3,X,A,B",
             "home,home_lon,home_lat,work,work_lon,work_lat\nA,1,2,B,3,4",
             "source,fromname,fromlon,fromlat,toname,tolon,tolat\nsurvey,A,1,2,B,3,4",
         }) {
        EXPECT_EQ(described(routes_in(text)), "A 1,2 > B 3,4; ") << text;
    }
}

TEST(Routes, NamesThatDifferOnlyInTheirSpacesAreOnePlace) {
    const Network network = routes_in(
        "from,from\u00A0lon,from_lat,to,to_lon,to_lat\nNew York,1,2,New\u00A0York\u00A0,1\u00A0,2\n"
        "New\u202FYork,1,2,New  York,1,2\n");
    ASSERT_EQ(network.places.size(), 1);
    EXPECT_EQ(network.places[0].name, "New York");
}

TEST(Routes, EachLegOfAGeoJsonLineIsOne) {
    const Network network = routes_in(R"( {"type": "FeatureCollection",
        "crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:OGC:1.3:CRS84"}}, "features": [
        {"type": "Feature", "properties": {"Origin": "A", "dest_name": "C", "count": 12, "name": "Night train"},
         "geometry": {"type": "LineString", "coordinates": [[1, 2, 100], [3, 4, 100], [5, 6, 100]]}},
        {"type": "Feature", "properties": {"source": "a survey"},
         "geometry": {"type": "MultiLineString", "coordinates": [[[7, 8], [190, 9]], [[3, 4], [0, 0]]]}},
        {"type": "Feature", "properties": {"name": "B"}, "geometry": {"type": "Point", "coordinates": [3, 4]}},
        {"type": "Feature", "properties": null, "geometry": {"type": "Point", "coordinates": [0, 0]}}]})");
    EXPECT_EQ(described(network), "A 1,2 > B 3,4; B 3,4 > C 5,6;  7,8 >  -170,9; B 3,4 >  0,0; ");
    EXPECT_EQ(network.places.size(), 6);
    EXPECT_EQ(network.routes[1].name + " " + network.routes[1].count, "Night train 12");
}

TEST(Routes, BoundsCrossTheDateLineAndLeaveOutStrays) {
    std::string text = "lon1,lat1,lon2,lat2\n0,0,0,0\n";
    for (int i = 0; i < 50; ++i) text += "179.9,60,-179.9,60\n";
    const Bounds bounds = bounds_of(routes_in(text));
    EXPECT_NEAR(std::abs(bounds.centre.x), 180.0, 1e-6);
    EXPECT_NEAR(bounds.centre.y, 60.0, 1e-3);
    EXPECT_NEAR(glm::degrees(bounds.radians), 0.05, 1e-4);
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
        {"from_lon,from_lat,to_lon\n1,2,3\n",
         "for each end. Its longitudes and latitudes are 'from_lon', 'from_lat', 'to_lon'"},
        {"from_lon,from_lat,to_lon,to_lat,lat2\n1,2,3,4,5\n", "two columns stand for the same thing"},
        {"a_lon,a_lat,b_lon,b_lat,c_lon,c_lat\n1,2,3,4,5,6\n", "unclear which two pairs"},
        {"origin_lon,origin_lat,pickup_lon,pickup_lat\n1,2,3,4\n", "the same end"},
        {"lon1 (rad),lat1 (rad),lon2 (rad),lat2 (rad)\n1,1,0,0\n", "'lon1 (rad)' is not in degrees"},
        {"lon1 (°W),lat1,lon2 (°W),lat2\n1,1,0,0\n", "not in degrees east"},
        {"PK\3\4", "unpack it"},
        {R"({"type": "LineString", "coordinates": [[1, 2])", "not whole GeoJSON"},
        {R"({"type": "LineString", "coordinates": [[1, 2], [35, 139]]})", "35, 139 is not a longitude and then"},
        {R"({"type": "Point", "coordinates": [1, 2]})", "no GeoJSON lines"},
        {R"({"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": {"type": "Polygon"}}]})",
         "feature 1: it is a Polygon"},
        {R"({"type": "FeatureCollection", "crs": {"properties": {"name": "EPSG:3857"}}})", "'EPSG:3857'"},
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
