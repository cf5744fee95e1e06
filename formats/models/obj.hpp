// What the parts of the OBJ reader share.
#pragma once

#include <span>
#include <streambuf>

#include "formats/models/surroundings.hpp"

namespace formats {

/// The statements of an OBJ or MTL file, with no byte order mark, comments or line breaks.
class Statements {
public:
    explicit Statements(std::string_view text);
    /// Moves to the next one, if there is one.
    bool next();
    /// From that word to the last, for a name that has spaces in it.
    std::string from(std::size_t word) const;

    std::vector<std::string_view> words;
    int line = 0;

private:
    std::string_view rest_;
};

/// Such as 1.5 or -2e3. Exporters that follow the language of their machine write 1,5.
bool is_number(std::string_view word);
/// Adds a space and the number to the text, with a point for any comma.
void append_number(std::string& text, std::string_view number);
/// What is wrong with a line that has this word in place of a number.
std::string not_a_number(std::string_view word);

/// A face, a line or some points.
struct Element {
    std::uint32_t corners = 0;
    int material = 0;  ///< its place among the names
    Mode mode = Mode::triangles;
};

/// An OBJ's text as tinyobjloader should see it. Left to itself, that takes a word which is no number for 0, cuts names
/// at a space, and mishandles concave faces and those of over 255 corners. So it is given checked numbers, and every
/// corner as a point, and the rest is noted here.
class ObjLines : public std::streambuf {
public:
    explicit ObjLines(std::string_view text) : statements_(text) {}

    std::vector<Element> elements;
    std::vector<std::string> libraries;
    std::map<std::string, int> material_names{{"", 0}};
    bool has_colours = false, has_curves = false, has_short_faces = false;

private:
    int_type underflow() override;
    void pass_numbers(std::size_t fewest);
    void pass_corners(Mode mode, std::size_t fewest);
    Error problem(const std::string& cause) const;

    Statements statements_;
    std::string passed_;
    int material_ = 0;
    char decimal_mark_ = 0;
};

/// Gives the model one material for each of the names, in their order.
void read_mtl(const Path& obj, const ObjLines& lines, Model& model);

/// Triangles that cover a polygon, which may be concave, and face its way. They are places in its list of corners.
void triangulate(std::span<const glm::vec3> polygon, std::vector<std::uint32_t>& triangles);

/// OBJ does not say how its colours are encoded. Viewers take them as sRGB.
glm::vec3 obj_colour(const glm::vec3& given);

}  // namespace formats
