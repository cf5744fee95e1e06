// The headers that sanitisers.cmake precompiles.
#include <glad/gl.h>

#include <fstream>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "web_headers.hpp"
