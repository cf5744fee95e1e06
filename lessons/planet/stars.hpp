// The stars that the naked eye can see, in their real places. Needs the asset sky/stars.csv. Step 06k builds this.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"

class Stars {
public:
    Stars();
    void load_shaders() { program = Program("include/stars.vert", "include/stars.frag"); }

    /// In the sky's space, right ascension and declination are the two angles of direction_from_degrees. The stars
    /// are infinitely far away, so the matrix's translation has no effect. What hides them must be drawn later, or be
    /// in the depth buffer with the depth test on.
    /// They are sRGB-encoded for the window; pass `linear` when drawing into a linear or sRGB framebuffer.
    void draw(const glm::mat4& clip_from_sky, float pixel_ratio, bool linear = false);

private:
    Mesh points;
    Program program;
};
