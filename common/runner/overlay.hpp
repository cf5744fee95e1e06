// Labels and legends drawn over a lesson's picture. They appear in screenshots; the panel does not.
#pragma once

#include <glm/glm.hpp>
#include <string>

class Interface;

/// Places are in the frame's pixels from its top left corner. Colours are sRGB with alpha.
class Overlay {
public:
    explicit Overlay(Interface& owner) : host(owner) {}

    /// `anchor` picks the point of the text's box that goes at `place`: {0, 0} is its top left, {1, 1} its bottom
    /// right. A line is 16 points high at size 1; 1.5 and above uses a heading font.
    void text(glm::vec2 place, const std::string& words, glm::vec4 colour = glm::vec4(1.0f),
              glm::vec2 anchor = glm::vec2(0.0f), float size = 1.0f);
    /// The size of that box, in pixels.
    glm::vec2 measure(const std::string& words, float size = 1.0f);
    void line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width_pixels = 1.0f);
    /// Filled, and shaded from left to right.
    void rectangle(glm::vec2 top_left, glm::vec2 bottom_right, glm::vec4 left_colour, glm::vec4 right_colour);

private:
    Interface& host;
};
