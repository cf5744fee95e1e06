// What the fuzzers share. A reader may refuse any input with an Error; anything else that stops it is a find.
#pragma once

#include "common/files.hpp"

/// Each fuzzer defines this.
void try_input(const std::string& input);

/// Fills an emptied folder with files, and returns it. In `archive`, a line "== name" starts each file.
/// A .png is given as "WIDTH HEIGHT bytes", since it is the course's code that is on trial, not stb's decoder.
Path unpack(const std::string& archive);

/// Stops the fuzzer if a reader's result breaks a promise that its callers rely on.
void require(bool holds, const char* promise);
