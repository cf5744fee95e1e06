#include "lessons/09_water/scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace {

void set_projection(Scene& scene, const glm::mat4& clip_from_offset) {
    scene.clip_from_offset = clip_from_offset;
    const glm::mat4 rows = glm::transpose(clip_from_offset);
    scene.ray_from_screen = glm::inverse(glm::transpose(glm::mat3(rows[0], rows[1], rows[3])));
}

/// A low sun shines through more air, which takes the blue out of its light first and dims the sky.
void set_daylight(Scene& scene) {
    const float air = 1.0f / (scene.to_sun.y + 0.04f);
    const float day = glm::smoothstep(-0.08f, 0.33f, scene.to_sun.y);
    scene.sun_colour = 3.5f / (0.75f + 0.75f * scene.to_sun.y) * glm::exp(-air * glm::vec3(0.045f, 0.13f, 0.265f));
    scene.zenith_colour = glm::mix(glm::vec3(0.008f, 0.055f, 0.16f), glm::vec3(0.02f, 0.15f, 0.48f), day);
    scene.horizon_colour = glm::mix(glm::vec3(0.5f, 0.3f, 0.17f), glm::vec3(0.48f, 0.66f, 0.82f), day);
}

}  // namespace

glm::mat4 Scene::clip_from_world() const {
    return glm::translate(clip_from_offset, -eye);
}

glm::vec3 Scene::ray_through(glm::vec2 screen) const {
    return glm::normalize(glm::mat3(ray_from_screen) * glm::vec3(screen, 1.0f));
}

float Scene::horizon_y() const {
    const float rise_at_middle = ray_from_screen[2].y, rise_per_y = ray_from_screen[1].y;
    return std::min(-rise_at_middle / std::max(rise_per_y, 1e-6f), 1.1f);
}

glm::mat4 Scene::mirror_from_screen() const {
    return glm::ortho(-1.05f, 1.05f, horizon_y() + 0.02f, -1.25f, 1.0f, -1.0f);
}

Scene Scene::mirrored(float pixels_per_texel) const {
    Scene mirror = *this;
    mirror.eye.y = 2.0f * level - eye.y;
    mirror.pixel_radians *= pixels_per_texel;
    set_projection(mirror, mirror_from_screen() * glm::scale(clip_from_offset, {1.0f, -1.0f, 1.0f}));
    return mirror;
}

void Scene::upload(GlBuffer& buffer) const {
    static_assert(sizeof(Scene) == 5 * 16 + 2 * 64);
    if (buffer == 0) glGenBuffers(1, buffer.put());
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);  // a uniform block reads from slot 0 unless it is told otherwise
    glBufferData(GL_UNIFORM_BUFFER, sizeof(Scene), this, GL_DYNAMIC_DRAW);
}

Scene make_scene(const Frame& frame, const Landscape& land, const Stage& stage, const Settings& settings) {
    Scene scene;
    scene.to_sun = direction_at(settings.staging.sun_bearing_degrees.value_or(0.0), settings.sun_height_degrees);
    set_daylight(scene);
    scene.level = static_cast<float>(stage.level_metres);
    scene.map_per_metre = 1.0f / (land.side_metres() + land.cell_metres);  // so that nodes fall on texels' middles
    scene.tree_line = land.tree_line_metres;
    scene.eye = stage.eye(land, settings.water.large_height_metres);
    // Haze lies low: the higher the eye, the less of it there is along the way.
    scene.haze_per_metre = 2.6e-5f / (1.0f + (scene.eye.y - scene.level) / 1500.0f);

    const float clearance = scene.eye.y - std::max(scene.level, land.height_at({scene.eye.x, scene.eye.z}));
    const float near_plane = std::max(0.15f * clearance, 0.8f * (scene.eye.y - land.highest()) - 100.0f);
    const glm::mat4 clip_from_view =
        stage.camera.clip_from_view(frame, near_plane, 2.0 * (glm::length(scene.eye) + land.side_metres()) + 6e4);
    set_projection(scene, clip_from_view * glm::mat4(glm::mat3(stage.camera.view_from_world())));
    scene.pixel_radians = 2.0f / (clip_from_view[1][1] * static_cast<float>(frame.size.y));
    return scene;
}
