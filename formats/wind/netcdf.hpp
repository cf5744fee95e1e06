// What the parts of the NetCDF reader share.
#pragma once

#include <map>

#include "formats/wind/variable.hpp"

namespace formats::netcdf {

struct Dimension {
    std::string name;
    std::size_t length = 0;

    bool operator==(const Dimension&) const = default;
};
using Dimensions = std::vector<Dimension>;

/// An index along each named dimension. Any other is at 0.
using Position = std::map<std::string, std::size_t>;

/// What NetCDF calls a variable: a named array of any number of dimensions, with attributes.
class Array {
public:
    Array(std::shared_ptr<const int> open_file, int array_id);

    bool has(const Dimension& dimension) const;
    bool is_numeric() const;
    /// Attributes, by their names in lower case. One that is absent is empty.
    std::string text(const std::string& attribute) const;
    std::vector<double> numbers(const std::string& attribute) const;
    std::optional<double> number(const std::string& attribute) const;
    /// Whether its `coordinates` attribute names `other`.
    bool names(const Array& other) const;

    /// Unpacked, with NaN for gaps, and laid out along `wanted`. Values repeat along any of those that it lacks.
    std::vector<double> read(const Dimensions& wanted, const Position& position = {}) const;
    /// The rows of an array of characters.
    std::vector<std::string> read_lines() const;

    std::string name;
    Dimensions dimensions;
    int type = 0;

private:
    struct Attribute {
        int type = 0;
        std::string text;
        std::vector<double> numbers;
    };
    void unpack(std::vector<double>& values) const;

    std::shared_ptr<const int> file;  // stays open while any array is in use
    int id;
    std::map<std::string, Attribute> attributes;
};

/// What an array measures, if it is a coordinate.
enum class Axis { none, longitude, latitude, x, y, time, start_time, period, level, member, version };

struct File {
    explicit File(const Path& path);
    const Array* find(const std::string& name) const;
    /// The array that gives a dimension's positions, if there is one.
    const Array* coordinate(const Dimension& dimension) const;
    /// By that array, or else by its name.
    Axis axis(const Dimension& dimension) const;

    std::vector<Array> arrays;
    std::multimap<Axis, const Array*> by_axis;
    std::map<std::string, const Array*> by_name;
};

/// How an array lies on the Earth.
class Layout {
public:
    /// Throws if it is not a map.
    Layout(const File& file, const Array& array, bool is_component);
    Slice read(const Position& position) const;

    Dimensions own;  // the array's y and x

private:
    bool find_places(const File& file);
    void find_projection(const File& file);
    Nodes read_nodes(const Position& position) const;

    const Array* data;
    Dimensions plane;  // the y and x of the nodes, which on a staggered grid may not be the array's own
    const Array *longitude = nullptr, *latitude = nullptr;
    MapGrid map;  // if there are none of those
    int x_direction = 0;
    const Array *angle = nullptr, *cosine = nullptr, *sine = nullptr;
};

// What names and attributes say.
Axis axis_of(const Array& array);
Axis axis_named(const std::string& name);
Variable describe(const Array& array);
/// For an array with no level among its dimensions. `single` is a level that it names as a coordinate.
Level level_of(const Array& array, const std::optional<Level>& single);
/// Whether u or v follows a curved grid, rather than the compass.
bool follows_grid(const File& file, const Array& array);

}  // namespace formats::netcdf
