// A picture of everything round one point.
#pragma once

#include <functional>

#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/cube_map.hpp"
#include "lessons/render/renderbuffer.hpp"

class Probe {
public:
    Probe() {
        picture.begin(0);
        depths = attach_renderbuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, glm::ivec2(side));
    }

    void capture(glm::vec3 centre, const std::function<void(const View&)>& draw) const {
        for (GLenum face = 0; face < 6; ++face) {
            picture.begin(face);
            draw({cube_face_from_world(face, centre, {0.1f, 500.0f}), centre});
        }
        picture.make_mipmaps();
    }

    const int side = by_quality(128, 512);
    const CubeMap picture{side, GL_SRGB8_ALPHA8, 5};

private:
    GlRenderbuffer depths;
};
