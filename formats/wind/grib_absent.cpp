// Stands in for grib.cpp where ecCodes is not installed, and in the browser.
#include "common/error.hpp"
#include "formats/wind/variable.hpp"

namespace formats {

std::vector<Variable> read_grib(const Path& /*path*/) {
    throw Error("it is GRIB, and this build has no ecCodes; install libeccodes-dev and build the lesson again");
}

}  // namespace formats
