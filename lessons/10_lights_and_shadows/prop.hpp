// One object on the set: a shape, where it stands, and how it answers the light.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"

/// In the order of the constants in materials.glsl.
enum class Material { unlit, normal, lambert, phong, blinn_phong };
inline const std::vector<std::string> material_names{"unlit", "normal", "lambert", "phong", "blinn-phong"};
inline const std::vector<std::string> material_labels{"unlit", "normal", "Lambert", "Phong", "Blinn-Phong"};

struct Finish {
    Material material = Material::lambert;
    glm::vec3 colour{0.6f};           ///< the share of red, green and blue light that it sends back
    glm::vec3 grain_colour = colour;  ///< the same, where the grain is strongest
    glm::vec2 grain_repeats{1.0f};
    float gloss = 0.5f, shininess = 40.0f;
};

struct Prop {
    std::string name;
    const Mesh* mesh = nullptr;
    glm::mat4 world_from_model{1.0f};
    Finish finish;
    glm::ivec2 mask_size{1};  ///< texels that are enough to hold the shadows on it
    bool seen = true, casts = true, receives = true;

    /// For a program that only needs to know where the surface is.
    void draw_shape(Program& program) const;
    /// For one that also needs its normals.
    void draw_surface(Program& program) const;
    /// For one that needs its colour as well.
    void draw(Program& program) const;
};

/// A model matrix that stretches, leans to the left, turns about y, and moves, in that order.
glm::mat4 placed(glm::vec3 position, float turn_degrees = 0.0f, float lean_degrees = 0.0f,
                 glm::vec3 stretch = glm::vec3(1.0f));
