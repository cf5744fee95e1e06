// Particles on the GPU, and the image in which they stamp the time. Both methods of moving them are here.
#pragma once

#include "common/framebuffer.hpp"
#include "common/program.hpp"
#include "lessons/08_wind/map_view.hpp"

enum class Method { points, compute };

class Swarm {
public:
    enum class Kind { dust, streaks };

    Swarm() = default;
    Swarm(Kind kind, Method method, Projection projection);

    /// Makes room for `particle_count` particles. The next step must give birth to them all.
    void resize(int particle_count, glm::ivec2 frame_size);
    /// Gets ready for steps, and gives the program, in use, for the caller to set the uniforms of particle.glsl.
    Program& begin();
    /// Moves and draws every particle once.
    void step();
    void clear_stamps();

    int size() const { return count; }
    GLuint stamps() const { return method == Method::compute ? target.colour : target.depth; }
    /// The buffer that holds two floats for each particle, as packing.glsl describes.
    GLuint positions() const { return newest; }

private:
    void step_by_points();
    void step_by_compute();

    Method method = Method::points;
    Program program;
    int count = 0;
    Framebuffer target;
    GlBuffer newest, spare;
    GlVertexArray vertex_array;  // for `points`
    GlTexture buffer_as_image;   // for `compute`
};
