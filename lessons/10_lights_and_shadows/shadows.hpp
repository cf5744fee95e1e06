// The still life's three shadow maps, and the masks that remember what the maps say about each prop.
#pragma once

#include "common/framebuffer.hpp"
#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/shadow_map.hpp"

struct ShadowSettings {
    enum class Filter { hard, bilinear, soft, softest };
    enum class Method { direct, baked };
    enum class Shown { scene, sun_map, spot_map, point_map };

    Filter filter = Filter::soft;
    float bias_texels = 1.0f;
    int map_side = 2048;
    Method method = Method::baked;
    Shown shown = Shown::scene;

    void describe(Options& options);
    bool operator==(const ShadowSettings&) const = default;
};

class Shadows {
public:
    /// Loads the shaders.
    Shadows(const ShadowSettings& chosen, const Lights& chosen_lights) : settings(&chosen), lights(&chosen_lights) {}

    /// Draws again whichever maps and masks are out of date.
    void update(const std::vector<Prop>& props);
    /// Sets the uniforms of reach.glsl, for a program that reads the maps itself.
    void send(Program& program) const;
    /// What reach.glsl gave for each part of the prop at that place in the list.
    GLuint mask(std::size_t prop) const { return masks[prop].colour; }
    /// Fills the viewport with the map that the settings ask for.
    void show_map(glm::vec2 square_scale);

private:
    void bake(const std::vector<Prop>& props);

    const ShadowSettings* settings;
    const Lights* lights;
    ShadowMap sun_map{GL_TEXTURE_2D}, spot_map{GL_TEXTURE_2D}, flame_map{GL_TEXTURE_CUBE_MAP};
    std::vector<Framebuffer> masks;
    std::pair<ShadowSettings, glm::mat4> baked_with;  ///< and with the panel there
    Mesh screen = full_screen_triangle();
    Program depth_program{"10_lights_and_shadows/depth.vert", "10_lights_and_shadows/depth.frag"};
    Program bake_program{"10_lights_and_shadows/bake.vert", "10_lights_and_shadows/bake.frag"};
    Program map_view{"include/full_screen.vert", "10_lights_and_shadows/map_view.frag"};
    Program cube_view{"include/full_screen.vert", "10_lights_and_shadows/cube_view.frag"};
};
