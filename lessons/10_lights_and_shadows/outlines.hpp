// The still life's curves, in metres: a table of measurements. Not required reading.
#pragma once

#include <glm/glm.hpp>
#include <vector>

namespace outlines {

// clang-format off
// Radii and heights, from the top down.
inline const std::vector<glm::vec2> pear{
    {0, .108}, {.009, .109}, {.0165, .100}, {.0205, .084}, {.029, .066}, {.039, .047}, {.0405, .028}, {.033, .010},
    {.018, .0005}, {0, .002}};
inline const std::vector<glm::vec2> jug{
    {0, .19}, {.026, .215}, {.036, .252}, {.043, .262}, {.046, .256}, {.037, .232}, {.036, .205}, {.055, .172},
    {.080, .135}, {.086, .098}, {.074, .050}, {.053, .014}, {.050, .004}, {.050, 0}};
inline const std::vector<glm::vec2> bottle{
    {0, .352}, {.012, .353}, {.0155, .347}, {.0155, .337}, {.013, .331}, {.0135, .305}, {.0155, .262}, {.024, .232},
    {.038, .203}, {.042, .172}, {.042, .11}, {.042, .04}, {.041, .008}, {.034, 0}};
inline const std::vector<glm::vec2> bowl{
    {0, .016}, {.045, .022}, {.076, .046}, {.088, .066}, {.092, .064}, {.082, .040}, {.058, .017}, {.038, .009},
    {.038, 0}};
inline const std::vector<glm::vec2> candlestick{
    {0, .132}, {.019, .133}, {.021, .129}, {.013, .122}, {.014, .106}, {.007, .096}, {.013, .086}, {.007, .076},
    {.009, .055}, {.014, .038}, {.009, .026}, {.022, .015}, {.040, .008}, {.043, 0}};
inline const std::vector<glm::vec2> candle{
    {0, .251}, {.007, .253}, {.0095, .251}, {.010, .244}, {.010, .22}, {.010, .18}, {.010, .13}};
inline const std::vector<glm::vec2> flame{{0, .024}, {.002, .014}, {.0052, 0}, {.005, -.011}, {0, -.019}};

// Paths in x and y.
inline const std::vector<glm::vec2> stalk{{.009, .131}, {.002, .121}, {0, .105}};
inline const std::vector<glm::vec2> handle{{.03, .222}, {.066, .236}, {.102, .216}, {.108, .17}, {.076, .118}};
// clang-format on

}  // namespace outlines
