// What a message should tell its reader to do. The reader of a web page has nothing to install, and no folders.
#pragma once

#include <string>

/// Whichever of the two suits this build.
std::string advice(const std::string& on_a_desktop, const std::string& in_a_page);
