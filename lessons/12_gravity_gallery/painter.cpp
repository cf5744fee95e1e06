#include "lessons/12_gravity_gallery/painter.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace {

constexpr float wall_z = -0.2f, skirting_metres = 0.2f;
const glm::mat4 identity(1.0f);

struct Vertex {
    glm::vec3 position, normal;
};

/// A slab's four sides, from its front at z = 0 back to z = -1.
Mesh make_rim() {
    std::vector<Vertex> vertices;
    for (const glm::vec3 out : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0), glm::vec3(-1, 0, 0), glm::vec3(0, -1, 0)}) {
        const glm::vec3 along(-out.y, out.x, 0.0f), back(0.0f, 0.0f, -1.0f);
        for (const glm::vec3 corner : {-along, back - along, along, along, back - along, back + along}) {
            vertices.push_back({out + corner, out});
        }
    }
    return {vertices, {3, 3}};
}

Mesh make_square() {
    const glm::vec3 out(0.0f, 0.0f, 1.0f);
    const std::vector<Vertex> corners{{{-1, 1, 0}, out}, {{1, 1, 0}, out}, {{-1, -1, 0}, out}, {{1, -1, 0}, out}};
    return {corners, {3, 3}, grid_indices(1, 1)};
}

glm::mat4 matrix_for(Pose pose, float z = 0.0f) {
    return glm::rotate(glm::translate(identity, {pose.centre, z}), pose.radians, {0.0f, 0.0f, 1.0f});
}

float thickness_metres(const Box& box) {
    return std::min(0.13f, 0.4f * std::min(box.half_size.x, box.half_size.y));
}

void start(Program& program, const View& view) {
    program.use();
    program.set("clip_from_world", view.clip_from_world);
}

/// For the programs that include lamps.glsl.
void start_lit(Program& program, const View& view) {
    start(program, view);
    const Room room = view.room();
    program.set("room", glm::vec3(room.size().x, room.floor, room.ceiling));
}

void place(Program& program, const Mesh& mesh, const glm::mat4& world_from_model, glm::vec2 half_size,
           float depth = 0) {
    program.set("world_from_model", world_from_model);
    program.set("extent", glm::vec3(half_size, depth));
    mesh.draw();
}

}  // namespace

Painter::Painter() : square(make_square()), rim(make_rim()) {}

void Painter::load_shaders() {
    const auto load = [](const std::string& name) {
        return Program("12_gravity_gallery/place.vert", "12_gravity_gallery/" + name + ".frag");
    };
    programs = {load("shadow"), load("wall"),  load("skirting"), load("floor"),
                load("spring"), load("sides"), load("front")};
}

void Painter::draw(const Frame& frame, const Exhibition& exhibition, const std::vector<Exhibit>& exhibits) {
    const View view(frame);
    glDisable(GL_DEPTH_TEST);  // the layers are drawn from the back to the front
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);

    shadows.bind();
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);  // each shadow takes its share of the light that is left
    draw_shadows(view, exhibits);

    // What a polished floor shows is the room turned upside down about it.
    const glm::mat4 mirror = glm::scale(glm::translate(identity, {0, 2 * view.room().floor, 0}), {1, -1, 1});
    reflections.bind();
    glClear(GL_COLOR_BUFFER_BIT);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_fronts(view, exhibits, view.clip_from_world * mirror);

    bind_window(frame.size);
    glDisable(GL_BLEND);
    draw_room(view, frame);
    glEnable(GL_BLEND);  // for smooth edges
    draw_springs(view, exhibition);
    draw_sides(view, exhibits);
    draw_fronts(view, exhibits, view.clip_from_world);
}

void Painter::draw_shadows(const View& view, const std::vector<Exhibit>& exhibits) {
    start(programs.shadow, view);
    for (const Exhibit& exhibit : exhibits) {
        const Box& box = *exhibit.slab.box;
        const float blur = thickness_metres(box);
        // The lamps are above and in front, so each shadow falls lower than its slab, and further from the middle.
        const Pose pose{box.shown.centre * 1.03f - glm::vec2(0.0f, 0.7f * blur), box.shown.radians};
        programs.shadow.set("blur_metres", blur);
        place(programs.shadow, square, matrix_for(pose, wall_z), 1.04f * box.half_size + blur);
    }
}

void Painter::draw_room(const View& view, const Frame& frame) {
    const Room room = view.room();
    const auto draw_surface = [&](Program& program, const glm::mat4& world_from_model, float half_height) {
        start_lit(program, view);
        program.set("frame_pixels", glm::vec2(frame.size));
        program.bind("shadows", shadows.colour);
        place(program, square, world_from_model, {room.size().x, half_height});
    };
    const auto on_wall = [&](float height) { return matrix_for({{0.0f, room.floor + height}}, wall_z); };
    draw_surface(programs.wall, on_wall(room.size().y), room.size().y);
    draw_surface(programs.skirting, on_wall(0.5f * skirting_metres), 0.5f * skirting_metres);

    constexpr float half_depth = 1.5f;
    const glm::mat4 middle = matrix_for({{0.0f, room.floor}}, wall_z + half_depth);
    programs.floor.use();
    programs.floor.bind("reflections", reflections.colour);
    draw_surface(programs.floor, glm::rotate(middle, glm::radians(-90.0f), {1.0f, 0.0f, 0.0f}), half_depth);
}

void Painter::draw_springs(const View& view, const Exhibition& exhibition) {
    start(programs.spring, view);
    programs.spring.set("pixel_metres", view.pixel_metres());
    for (const Spring& spring : exhibition.springs) {
        const glm::vec2 end = exhibition.sign.box->shown.world_from_local(spring.eye), span = end - spring.hook;
        const Pose pose{0.5f * (spring.hook + end), std::atan2(span.y, span.x)};
        place(programs.spring, square, matrix_for(pose), {0.5f * glm::length(span) + 0.001f, 0.05f});
    }
}

void Painter::draw_sides(const View& view, const std::vector<Exhibit>& exhibits) {
    glEnable(GL_CULL_FACE);
    start_lit(programs.sides, view);
    for (const Exhibit& exhibit : exhibits) {
        const Box& box = *exhibit.slab.box;
        programs.sides.set("frame_colour", exhibit.frame_colour);
        place(programs.sides, rim, matrix_for(box.shown), box.half_size, thickness_metres(box));
    }
    glDisable(GL_CULL_FACE);
}

void Painter::draw_fronts(const View& view, const std::vector<Exhibit>& exhibits, const glm::mat4& clip_from_world) {
    Program& program = programs.front;
    start_lit(program, view);
    program.set("clip_from_world", clip_from_world);
    program.set("eye", view.eye);
    const float pixel_metres = view.pixel_metres();
    program.set("pixel_metres", pixel_metres);
    for (const Exhibit& exhibit : exhibits) {
        const Box& box = *exhibit.slab.box;
        program.set("half_size", box.half_size);
        program.set("picture_half_size", exhibit.slab.picture_half_size);
        program.set("frame_colour", exhibit.frame_colour);
        program.set("frame_share", exhibit.frame_share);
        program.bind("picture", exhibit.picture);
        place(program, square, matrix_for(box.shown), box.half_size + pixel_metres);  // room for a soft edge
    }
}
