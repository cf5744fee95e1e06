// A panorama on the GPU, for panorama.glsl. Step 18a builds this.
#pragma once

#include "common/program.hpp"
#include "common/texture.hpp"
#include "formats/panoramas/panorama.hpp"

class PanoramaTexture {
public:
    explicit PanoramaTexture(const formats::Panorama& panorama) {
        constexpr float largest_texel = 32768.0f;  // a half float ends at 65,504
        float brightest = 1e-20f;
        for (const glm::vec3& pixel : panorama.pixels) brightest = std::max({brightest, pixel.r, pixel.g, pixel.b});
        radiance_unit = brightest / largest_texel;

        std::vector<glm::vec4> scaled;
        scaled.reserve(panorama.pixels.size());
        for (const glm::vec3& pixel : panorama.pixels) scaled.emplace_back(pixel / radiance_unit, 1.0f);
        texture = Texture(panorama.size, GL_RGBA16F, scaled.data(), {GL_LINEAR, GL_REPEAT, GL_CLAMP_TO_EDGE});
    }

    void bind(Program& program) const {
        program.bind("panorama", texture);
        program.set("panorama_unit", radiance_unit);
    }

    const Texture& texels() const { return texture; }
    /// The radiance that a texel of 1 stands for.
    float unit() const { return radiance_unit; }

private:
    Texture texture;
    float radiance_unit;
};
