// Draws the exhibition. Two meshes serve for everything, and nothing is made after the constructor and the shaders.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/12_gravity_gallery/exhibition.hpp"

/// A slab, and how it looks.
struct Exhibit {
    Slab slab;
    GLuint picture = 0;
    glm::vec3 frame_colour{0.0f};
    float frame_share = 0.0f;  ///< of the border; the rest is the card mount
};

class Painter {
public:
    Painter();
    void load_shaders();
    void draw(const Frame& frame, const Exhibition& exhibition, const std::vector<Exhibit>& exhibits);

private:
    void draw_shadows(const View& view, const std::vector<Exhibit>& exhibits);
    void draw_room(const View& view, const Frame& frame);
    void draw_springs(const View& view, const Exhibition& exhibition);
    void draw_sides(const View& view, const std::vector<Exhibit>& exhibits);
    void draw_fronts(const View& view, const std::vector<Exhibit>& exhibits, const glm::mat4& clip_from_world);

    struct Programs {
        Program shadow, wall, skirting, floor, spring, sides, front;
    } programs;
    Mesh square, rim;
    // Both are blurred, so they can be small, and need not follow the window's size.
    Framebuffer shadows{{384, 216}, GL_R8}, reflections{{384, 216}, GL_RGBA8};
};
