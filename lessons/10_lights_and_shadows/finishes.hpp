// What each thing in the still life is made of: a table of colours. Not required reading.
#pragma once

#include <array>
#include <glm/glm.hpp>

enum class Material { unlit, normal, lambert, phong, blinn_phong };

struct Finish {
    Material material = Material::lambert;
    glm::vec3 dark{0.6f}, pale = dark;  ///< the shares of red, green and blue light that it sends back
    glm::vec2 grain_repeats{1.0f};
    float gloss = 0.5f, shininess = 40.0f;

    glm::vec3 colour() const { return 0.5f * (dark + pale); }
    bool operator==(const Finish&) const = default;
};

namespace finishes {

using enum Material;

// clang-format off
constexpr Finish oak       {lambert,     {.025, .011, .005}, {.22, .105, .042},  {0.9, 5.0}};
constexpr Finish oak_edge  {lambert,     oak.dark,           oak.pale,           {5.4, 0.5}};
constexpr Finish plaster   {lambert,     {.062, .112, .126}, {.105, .165, .175}, {3.5, 1.4}};
constexpr Finish linen     {lambert,     {.375, .345, .30},  {.435, .405, .36},  {14, 7}};
constexpr Finish terracotta{lambert,     {.17, .040, .016},  {.42, .17, .08},    {1, 2}};
constexpr Finish glass     {blinn_phong, {.002, .016, .007}, {.012, .06, .02},   {1, 1}, 4.0, 260};
constexpr Finish porcelain {blinn_phong, {.015, .04, .20},   {.06, .16, .42},    {2, 1}, 2.0, 200};
constexpr Finish peel      {blinn_phong, {.62, .10, .004},   {.72, .21, .008},   {3, 2}, 0.25, 40};
constexpr Finish brass     {blinn_phong, {.16, .085, .015},  {.42, .26, .05},    {1, 2}, 1.6, 60};
constexpr Finish leather   {blinn_phong, {.07, .008, .008},  {.2, .03, .02},     {14, 2}, 0.15, 30};
constexpr Finish paper     {lambert,     {.30, .23, .13},    {.75, .66, .48},    {1, 2}};
constexpr Finish wax       {lambert,     {.85, .76, .58}};
constexpr Finish bark      {lambert,     {.06, .03, .012}};
constexpr Finish fire      {unlit,       {6.0, 2.6, 0.7}};

/// One for each material, in their order.
constexpr std::array<Finish, 5> pears{{{unlit,       {.60, .45, .16}},
                                       {normal},
                                       {lambert,     {.13, .24, .015},  {.46, .38, .04}},
                                       {phong,       {.50, .10, .008},  {.52, .38, .03}, {1, 1}, 0.6, 40},
                                       {blinn_phong, {.24, .008, .010}, {.60, .07, .02}, {1, 1}, 0.6, 40}}};
// clang-format on

}  // namespace finishes

constexpr std::array pear_names{"unlit-pear", "normal-pear", "lambert-pear", "phong-pear", "blinn-phong-pear"};
