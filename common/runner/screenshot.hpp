// Screenshots that the user has not named.
#pragma once

#include <string>

#include "common/image.hpp"

/// The first screenshot-NAME-N.png in the current folder that does not exist yet.
Path unused_screenshot_path(const std::string& program_name);

/// Saves the picture under that name, and says where.
void save_new_screenshot(const std::string& program_name, const Image& picture);
