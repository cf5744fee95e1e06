// Finding, reading and writing files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

using Path = std::filesystem::path;

/// Paths to and from the UTF-8 of flags and messages, which on Windows is not the native encoding.
Path to_path(std::string_view utf8);
std::string to_text(const Path& path);

/// Finds a file or folder that ships with the course, such as "assets/earth/day.jpg", wherever the
/// program was started from. The error lists the places tried.
Path find_data(const Path& name);

/// The whole file. One that is missing, empty, a folder or over the limit is an error that names it.
std::string read_file(const Path& path, std::uintmax_t limit_megabytes = 512);

/// Replaces the file in one step, so that a failure leaves the old one whole.
void write_file(const Path& path, std::string_view bytes);
