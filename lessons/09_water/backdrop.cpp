#include "lessons/09_water/backdrop.hpp"

#include <array>

#include "lessons/09_water/trees.hpp"
#include "lessons/09_water/wireframe.hpp"

namespace {

// How far the mesh may stray from the ground, in pixels of the window. Ripples hide much more in the reflection.
constexpr float picture_tolerance = 2.2f, reflection_tolerance = 7.0f;
constexpr int reflection_shrink = 3;
constexpr float near_land_pixel_metres = 1.0f;

/// The window's pixels stop mattering past those of a large screen: the heights have no finer detail to give.
float tolerance_radians(const Scene& scene, float pixels) {
    return pixels * std::max(scene.pixel_radians, 0.0006f);
}

void draw_land(Program& program, const Maps& maps, const std::vector<glm::vec3>& vertices,
               const std::vector<std::uint32_t>& indices, int outline_rows = 0) {
    if (indices.empty()) return;
    program.use();
    program.set("outline_rows", static_cast<float>(outline_rows));
    program.bind("ground_map", maps.ground);
    program.bind("land_tile", maps.land_noise);
    Mesh(vertices, {3}, indices).draw(outline_rows > 0 ? GL_LINES : GL_TRIANGLES);
}

/// The triangles that come within `metres` of the eye, and the rest.
std::array<std::vector<std::uint32_t>, 2> near_and_far(const LandTriangles& ground, glm::vec3 eye, float metres) {
    std::array<std::vector<std::uint32_t>, 2> parts;
    for (auto corners = ground.triangles.begin(); corners != ground.triangles.end(); corners += 3) {
        const bool close =
            std::any_of(corners, corners + 3, [&](auto i) { return glm::distance(ground.vertices[i], eye) < metres; });
        std::copy(corners, corners + 3, std::back_inserter(parts[close ? 0 : 1]));
    }
    return parts;
}

}  // namespace

void Backdrop::load_shaders() {
    programs = {{"09_water/land.vert", "09_water/land.frag"},
                {"09_water/land.vert", "09_water/land.frag", {}, Definitions{"#define NEAR 0\n"}},
                {"09_water/sky.vert", "09_water/sky.frag"},
                {"09_water/tree.vert", "09_water/tree.frag"},
                {"09_water/land.vert", "09_water/land_wire.frag"},
                {"09_water/backdrop.vert", "09_water/backdrop.frag"}};
    forget();
}

void Backdrop::update(glm::ivec2 size, const Scene& scene, const Landscape& land, const LandMesh& land_mesh,
                      const Maps& maps, const Settings& settings) {
    const std::tuple wanted(scene, settings.trees, settings.wireframe);
    if (picture.size() != size) {
        picture = Framebuffer(size, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24, {GL_NEAREST});
        reflection = Framebuffer(size / reflection_shrink + 1, GL_SRGB8_ALPHA8, GL_DEPTH_COMPONENT24);
    } else if (drawn_for == wanted) {
        return;
    }
    drawn_for = wanted;

    // Ground that is hidden from the eye is hidden in the reflection too, so both views choose from the real eye.
    const Scene mirror = scene.mirrored(reflection_shrink);
    const LandView view{scene.eye, scene.clip_from_world(), tolerance_radians(scene, picture_tolerance), scene.level};
    const LandView mirror_view{scene.eye, mirror.clip_from_world(), tolerance_radians(scene, reflection_tolerance),
                               scene.level};

    draw_view(reflection, mirror, land_mesh.select(land, mirror_view), maps);
    if (settings.trees) draw_trees(plant_trees(land, mirror_view, reflected_trees_metres), maps);
    glFlush();  // lets a software renderer start on these while the next triangles are chosen

    const LandTriangles ground = land_mesh.select(land, view);
    land_triangles = ground.triangles.size() / 3;
    draw_view(picture, scene, ground, maps);
    draw_edges(ground, maps, settings.wireframe);
    glFlush();
    if (settings.trees) draw_trees(plant_trees(land, view, trees_metres), maps);
}

void Backdrop::draw_view(const Framebuffer& target, const Scene& scene, const LandTriangles& ground, const Maps& maps) {
    target.bind();
    scene.upload(scene_buffer);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const auto [near_part, far_part] = near_and_far(ground, scene.eye, near_land_pixel_metres / scene.pixel_radians);
    draw_land(programs.near_land, maps, ground.vertices, near_part);
    draw_land(programs.far_land, maps, ground.vertices, far_part);

    // The sky comes last, so that the depth test spares it the pixels that the land has taken. In the picture it stops
    // at the horizon.
    const float horizon_row = (scene.horizon_y() + 1.0f) / 2.0f * static_cast<float>(target.size().y);
    if (&target == &picture) glEnable(GL_SCISSOR_TEST);
    glScissor(0, std::max(static_cast<int>(horizon_row - 0.5f), 0), target.size().x, target.size().y);
    glDepthMask(GL_FALSE);
    programs.sky.use();
    programs.sky.bind("sea_tile", maps.sea_noise);
    screen.draw();
    glDisable(GL_SCISSOR_TEST);

    // What follows has soft edges, and its colours are already multiplied by alpha.
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Backdrop::draw_edges(const LandTriangles& ground, const Maps& maps, bool wireframe) {
    draw_land(programs.far_land, maps, ground.vertices, ground.outline, picture.size().y);
    if (!wireframe || ground.triangles.empty()) return;
    programs.wire.use();
    programs.wire.set("outline_rows", 0.5f * static_cast<float>(picture.size().y));  // lifted clear of the ground
    Mesh(ground.vertices, {3}, edges_of(ground.triangles)).draw(GL_LINES);
}

void Backdrop::draw_trees(const std::vector<glm::vec4>& corners, const Maps& maps) {
    if (corners.empty()) return;
    programs.tree.use();
    programs.tree.bind("ground_map", maps.ground);
    programs.tree.bind("land_tile", maps.land_noise);
    Mesh(corners, {4}).draw();
}

void Backdrop::show() {
    programs.copy.use();
    programs.copy.bind("backdrop", picture.colour);
    screen.draw();
}
