// The web build compiles libexif too, so a photograph dropped on the page is turned upright by the same code.
#include "common/exif_native.cpp"  // NOLINT(bugprone-suspicious-include)
