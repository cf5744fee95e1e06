// Turns words into a picture, with stb_truetype. No OpenGL here.
#pragma once

#include <string>

#include "common/image.hpp"

/// One line of widely spaced gold letters on black. Words that the font cannot show are an error.
Image lettering(const std::string& words);
