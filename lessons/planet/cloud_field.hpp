// The clouds' noise, and the other uniforms of cloud_shape.glsl. Step 21k builds this.
#pragma once

#include "lessons/render/volume.hpp"

class CloudField {
public:
    float amount = 1.0f;               ///< from 0 to 1: it multiplies the map
    glm::vec2 heights_km{2.6f, 6.0f};  ///< of the base and the top
    glm::vec3 drift_km{0.0f};          ///< how far the wind has carried the shapes, in the planet's frame
    Texture cover_map{Image({1, 1}, glm::u8vec4(255)), GL_R8};  ///< of the whole world, with north at +y

    /// Drawing is left going to the noise.
    void load_shaders() {
        Program program = table_program("include/cloud_noise.frag");
        program.use();
        noise.fill(program);
    }

    /// The program must be in use.
    void bind(Program& program) const {
        program.bind("cloud_noise", noise, GL_TEXTURE_3D);
        program.bind("cover_map", cover_map);
        program.set("cover_amount", amount);
        program.set("cloud_heights_km", heights_km);
        program.set("cloud_drift_km", drift_km);
        program.set("cloud_octaves", by_quality(1, 3));
    }

private:
    Volume noise{glm::ivec3(64), GL_R16F, GL_REPEAT};
};
