#include "lessons/10_lights_and_shadows/shadow_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

std::vector<glm::mat4> cube_clips_from_world(glm::vec3 centre, glm::vec2 near_far) {
    const glm::mat4 clip_from_view = glm::perspective(glm::radians(90.0f), 1.0f, near_far.x, near_far.y);
    const auto face = [&](glm::vec3 ahead, glm::vec3 up) {
        return clip_from_view * glm::lookAt(centre, centre + ahead, up);
    };
    // OpenGL lays down which way up each face is stored.
    return {face({1, 0, 0}, {0, -1, 0}),  face({-1, 0, 0}, {0, -1, 0}), face({0, 1, 0}, {0, 0, 1}),
            face({0, -1, 0}, {0, 0, -1}), face({0, 0, 1}, {0, -1, 0}),  face({0, 0, -1}, {0, -1, 0})};
}

GLenum ShadowMap::face_target(std::size_t face) const {
    return target == GL_TEXTURE_2D ? target : GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(face);
}

bool ShadowMap::update(Program& depth_program, int side, const std::vector<glm::mat4>& clips_from_world,
                       const std::vector<Prop>& props) {
    std::vector<glm::mat4> matrices = clips_from_world;
    for (const Prop& prop : props) matrices.push_back(prop.casts ? prop.world_from_model : -prop.world_from_model);
    if (side == side_texels && matrices == drawn_with) return false;
    drawn_with = std::move(matrices);

    if (std::exchange(side_texels, side) != side) {
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, texture.put());
        glBindTexture(target, texture);
        if (!context.es) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        for (std::size_t face = 0; face < clips_from_world.size(); ++face) {
            glTexImage2D(face_target(face), 0, GL_DEPTH_COMPONENT32F, side, side, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                         nullptr);
        }
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }

    const GLenum no_colour = GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glDrawBuffers(1, &no_colour);
    glReadBuffer(no_colour);
    glViewport(0, 0, side, side);
    depth_program.use();
    for (std::size_t face = 0; face < clips_from_world.size(); ++face) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, face_target(face), texture, 0);
        glClear(GL_DEPTH_BUFFER_BIT);
        depth_program.set("clip_from_world", clips_from_world[face]);
        for (const Prop& prop : props) {
            if (prop.casts) prop.draw_shape(depth_program);
        }
    }
    return true;
}

void ShadowMap::bind(Program& program, const std::string& sampler, Reading reading) const {
    program.bind(sampler, texture, target);
    const GLint filter = reading == Reading::four_comparisons ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, reading == Reading::depths ? GL_NONE : GL_COMPARE_REF_TO_TEXTURE);
}
