// From a raster in any map projection to a square grid of metres east and north.
#pragma once

#include "common/error.hpp"
#include "lessons/09_water/readers/raster.hpp"

/// The region that the flags ask for. What they leave open is chosen so that the whole file fits.
Region choose_region(const Raster& raster, const Placement& placement);

/// About how many metres of ground one cell of the file covers.
double cell_metres(const Raster& raster, const Region& region);

/// Heights at `nodes` x `nodes` points from the region's north-west corner to its south-east one. Only that part of
/// the file is read, and no finer than is needed. The file's voids are filled; points outside the file become voids.
HeightGrid survey(const Raster& raster, const Region& region, int nodes);

/// What to tell the user when a survey finds nothing but voids.
Error no_heights_error(const Raster& raster, const Region& region);
