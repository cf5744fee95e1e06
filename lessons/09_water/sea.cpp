#include "lessons/09_water/sea.hpp"

#include "lessons/09_water/grid.hpp"
#include "lessons/09_water/wireframe.hpp"

namespace {

// Few triangles are enough, because all of them are in view and the small waves need none.
constexpr int columns = 20, rows = 18;
constexpr int ripple_texels = 256;

/// The uniforms that place the vertices.
void set_shape(Program& program, const Frame& frame, const Scene& scene, const Maps& maps, const WaterSettings& water) {
    // A crest lifts the nearest rows up the screen, so the grid starts further down when the waves are high.
    const float clearance = scene.eye.y - scene.level, top = scene.horizon_y();
    const float bottom = top - (top + 1.05f) * clearance / (clearance - 0.7f * water.large_height_metres);
    const float row_pixels = (top - bottom) / 2.0f * static_cast<float>(frame.size.y) / rows;
    program.use();
    program.set("grid_rows", glm::vec3(top, bottom, row_pixels * scene.pixel_radians));
    // A float counts seconds finely enough for a few hours, so the waves' clock starts again after four.
    program.set("seconds", static_cast<float>(std::fmod(frame.time, 14400.0)));
    program.set("large_waves", glm::vec2(water.large_height_metres, water.large_length_metres));
    program.bind("sea_chart", maps.chart);
    program.bind("sea_tile", maps.sea_noise);
}

/// The scale and the shift that take a pixel of the window to its place in the reflection.
glm::vec4 mirror_from_pixel(const Frame& frame, const Scene& scene) {
    const glm::mat4 crop = scene.mirror_from_screen();
    const glm::vec2 scale(crop[0].x, crop[1].y), shift(crop[3]);
    return {scale / glm::vec2(frame.size), 0.5f * (shift - scale) + 0.5f};
}

}  // namespace

Sea::Sea()
    : ripples(glm::ivec2(ripple_texels), GL_RGBA8, GL_NONE, {GL_LINEAR, GL_REPEAT, GL_REPEAT}),
      grid(grid_points(columns, rows), {2}, grid_indices(columns, rows)),
      grid_lines(grid_points(columns, rows), {2}, edges_of(grid_indices(columns, rows))) {}

void Sea::load_shaders() {
    const Program bake("include/full_screen.vert", "09_water/bake.frag");
    programs = {{"09_water/water.vert", "09_water/water_direct.frag"},
                {"09_water/water.vert", "09_water/water_baked.frag"},
                {"09_water/water.vert", "09_water/water_wire.frag"}};
    ripples.bind();
    glDisable(GL_BLEND);
    bake.use();
    full_screen_triangle().draw();
}

void Sea::draw(const Frame& frame, const Scene& scene, const Maps& maps, const Backdrop& backdrop,
               const Settings& settings) {
    const WaterSettings& water = settings.water;
    scene.upload(scene_buffer);
    Program& program = water.method == Method::baked ? programs.baked : programs.direct;
    set_shape(program, frame, scene, maps, water);
    program.set("small_waves", glm::vec2(water.small_height_metres, water.small_length_metres));
    program.set("given_finish",
                glm::vec4(water.broad_highlight, water.glossy_highlight, water.sparkles, water.coast_fade_metres));
    program.set("given_mirror", mirror_from_pixel(frame, scene));
    program.bind("backdrop", backdrop.picture.colour);
    program.bind("reflection", backdrop.reflection.colour);
    if (water.method == Method::baked) program.bind("ripple_tile", ripples.colour);
    grid.draw();

    if (!settings.wireframe) return;
    set_shape(programs.wire, frame, scene, maps, water);
    programs.wire.bind("backdrop", backdrop.picture.colour);
    grid_lines.draw(GL_LINES);
}
