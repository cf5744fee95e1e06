// Stands in for netcdf.cpp where the NetCDF library is not installed, and in the browser.
#include "common/error.hpp"
#include "formats/wind/variable.hpp"

namespace formats {

std::vector<Variable> read_netcdf(const Path& /*path*/) {
    throw Error("it is NetCDF, and this build has no NetCDF library; install libnetcdf-dev and build the lesson again");
}

}  // namespace formats
