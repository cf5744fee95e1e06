#include "lessons/08_wind/backdrop.hpp"

#include "lessons/08_wind/view_uniforms.hpp"
#include "lessons/planet/coasts.hpp"

namespace {

/// Two triangles round a segment, for lines.vert. OpenGL's own lines are one pixel wide and jagged.
void add_stroke(std::vector<glm::vec4>& vertices, glm::vec2 from, glm::vec2 to, float half_width, float ink,
                glm::vec2 frame_size) {
    const glm::vec2 along = glm::normalize(to - from);
    const glm::vec2 across = half_width * glm::vec2(-along.y, along.x);
    const auto corner = [&](glm::vec2 end, float side) {
        return glm::vec4(2.0f * (end + side * across) / frame_size - 1.0f, side, ink);
    };
    from -= 0.3f * along;  // overlap, to close the outside of each bend
    to += 0.3f * along;
    vertices.insert(vertices.end(), {corner(from, -1), corner(to, -1), corner(from, 1), corner(from, 1), corner(to, -1),
                                     corner(to, 1)});
}

float graticule_degrees(const MapView& view) {
    const float degrees_across = glm::degrees(static_cast<float>(view.size.y) / view.pixels_per_radius);
    return degrees_across > 40.0f ? 15.0f : degrees_across > 10.0f ? 5.0f : 1.0f;
}

}  // namespace

Backdrop::Backdrop() : strokes(std::vector<glm::vec4>{}, {2, 2}) {
    for (const auto& [outlines, ink] : {std::pair(read_coasts(), 0.9f), std::pair(read_borders(), 0.07f)}) {
        for (const Outline& outline : outlines) {
            lines.push_back({{}, ink});
            for (const glm::vec2 place : outline) lines.back().points.push_back(point_at_degrees(place));
        }
    }
}

void Backdrop::load_shaders(Projection projection) {
    Program built("include/full_screen.vert", "08_wind/backdrop.frag", {},
                  Definitions{projection_definition(projection)});
    line_program = Program("08_wind/lines.vert", "08_wind/lines.frag");
    ground_program = std::move(built);
    lines_view = {};
}

void Backdrop::redraw_lines(const MapView& view, float pixel_ratio) {
    const glm::vec2 size = view.size;
    const auto off_one_side = [&](glm::vec2 a, glm::vec2 b) {
        return glm::any(glm::lessThan(glm::max(a, b), glm::vec2(0.0f))) ||
               glm::any(glm::greaterThan(glm::min(a, b), size));
    };
    std::vector<glm::vec4> vertices;
    for (const Line& line : lines) {
        std::optional<glm::vec2> pen;
        glm::vec3 pen_point(0.0f);
        for (const glm::vec3& point : line.points) {
            const std::optional<glm::vec2> pixel = view.pixel_of(point);
            if (pen && pixel) {
                const float pixels = glm::distance(*pen, *pixel);
                // Detail finer than this costs time and cannot be seen.
                if (pixels < (&point == &line.points.back() ? 0.5f : 2.0f)) continue;
                // A short way on the ground and a long way on the map means that the map is cut between the two.
                const bool cut = pixels > 15.0f * view.pixels_per_radius * glm::distance(pen_point, point);
                if (!cut && !off_one_side(*pen, *pixel))
                    add_stroke(vertices, *pen, *pixel, pixel_ratio, line.ink, size);
            }
            pen = pixel;
            pen_point = point;
        }
    }
    strokes.set_vertices(vertices);

    line_coverage.bind();
    glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);  // so that overlaps are no brighter
    line_program.use();
    strokes.draw();
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
    lines_view = view;
}

void Backdrop::redraw(const MapView& view, const Weather& weather, float pixel_ratio) {
    if (ground.size() != view.size) {
        line_coverage = Framebuffer(view.size, GL_R8, GL_NONE, {GL_NEAREST});
        ground = Framebuffer(view.size, GL_RGBA8, GL_NONE, {GL_NEAREST});
    }
    if (view != lines_view) redraw_lines(view, pixel_ratio);

    ground.bind();
    ground_program.use();
    set_view(ground_program, view);
    weather.bind_wind(ground_program);
    weather.bind_scalar(ground_program);
    ground_program.bind("lines", line_coverage.colour);
    ground_program.set("overlay", static_cast<int>(weather.overlay_kind));
    ground_program.set("graticule_radians", glm::radians(graticule_degrees(view)));
    screen.draw();
}
