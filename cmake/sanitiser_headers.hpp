// The headers that sanitisers.cmake precompiles.
#include <glad/gl.h>

#define GTEST_HAS_PTHREAD 1  // as its CMake target says
#include <fstream>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "web_headers.hpp"
