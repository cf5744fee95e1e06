// The arcs that fill the globe until you bring routes of your own.
#pragma once

#include "formats/routes/routes.hpp"

/// The shipped cities. Some are joined to others a few thousand kilometres away: these routes are not real flights.
formats::Network read_cities();
