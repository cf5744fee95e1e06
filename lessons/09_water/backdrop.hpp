// The land, the trees and the sky, and their reflection. None of it moves, so it is drawn only when the view changes.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/09_water/land_mesh.hpp"
#include "lessons/09_water/maps.hpp"
#include "lessons/09_water/scene.hpp"

class Backdrop {
public:
    void load_shaders();
    /// Call this when the landscape is replaced.
    void forget() { drawn_for.reset(); }

    /// Brings both pictures up to date.
    void update(glm::ivec2 size, const Scene& scene, const Landscape& land, const LandMesh& land_mesh, const Maps& maps,
                const Settings& settings);

    /// Copies the picture to the bound framebuffer, with a depth of 0 wherever it hides the water.
    void show();

    Framebuffer picture;  ///< transparent where the water shows
    Framebuffer reflection;
    std::size_t land_triangles = 0;

private:
    void draw_view(const Framebuffer& target, const Scene& scene, const LandTriangles& ground, const Maps& maps);
    void draw_edges(const LandTriangles& ground, const Maps& maps, bool wireframe);
    void draw_trees(const std::vector<glm::vec4>& corners, const Maps& maps);

    struct Programs {
        Program near_land, far_land, sky, tree, wire, copy;
    } programs;
    GlBuffer scene_buffer;
    Mesh screen = full_screen_triangle();
    std::optional<std::tuple<Scene, bool, bool>> drawn_for;
};
