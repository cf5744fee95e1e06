// Stands in for the parts whose libraries are not installed. In the browser, that is all of them.
#include "common/advice.hpp"
#include "formats/wind/variable.hpp"

namespace formats {

[[noreturn, maybe_unused]] static void lacks(const std::string& need, const std::string& package) {
    throw Error(need + advice(", which this build lacks; install " + package + " and build the lesson again",
                              ", which a browser lacks. Open it with the lesson on a desktop. This page reads "
                              "grib2json files, and webgl-wind's PNG with its JSON"));
}

#ifndef WITH_grib
std::vector<Variable> read_grib(const Path&) {
    lacks("it is GRIB, and needs ecCodes", "libeccodes-dev");
}
#endif

#ifndef WITH_netcdf
std::vector<Variable> read_netcdf(const Path&) {
    lacks("it needs the NetCDF library", "libnetcdf-dev");
}
#endif

#ifndef WITH_projections
Nodes projected_nodes(const MapGrid&) {
    lacks("its map projection needs PROJ", "libproj-dev");
}
#endif

#ifndef WITH_units
std::optional<double> conversion(const std::string&, const char*) {
    lacks("its units need UDUNITS-2", "libudunits2-dev");
}
#endif

}  // namespace formats
