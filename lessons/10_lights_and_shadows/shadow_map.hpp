// What a light sees, as depths. Steps 10d and 10e make the same calls by hand.
#pragma once

#include "lessons/10_lights_and_shadows/prop.hpp"

/// The six cameras that between them see everything round a point, in the order of a cube map's faces.
std::vector<glm::mat4> cube_clips_from_world(glm::vec3 centre, glm::vec2 near_far);

class ShadowMap {
public:
    /// How a shader's look-ups are answered.
    enum class Reading { depths, one_comparison, four_comparisons };

    /// GL_TEXTURE_2D, which needs one camera, or GL_TEXTURE_CUBE_MAP, which needs six.
    explicit ShadowMap(GLenum texture_target) : target(texture_target) {}

    /// Draws the props that cast shadows, unless the map already shows just that. True if it drew.
    bool update(Program& depth_program, int side, const std::vector<glm::mat4>& clips_from_world,
                const std::vector<Prop>& props);

    void bind(Program& program, const std::string& sampler, Reading reading) const;
    int side() const { return side_texels; }

private:
    GLenum face_target(std::size_t face) const;

    GLenum target;
    int side_texels = 0;
    GlTexture texture;
    GlFramebuffer framebuffer;
    std::vector<glm::mat4> drawn_with;
};
