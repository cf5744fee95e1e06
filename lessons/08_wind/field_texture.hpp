// A field on the GPU, for field.glsl to read.
#pragma once

#include "common/program.hpp"
#include "common/texture.hpp"
#include "formats/wind/wind.hpp"

class FieldTexture {
public:
    FieldTexture() = default;
    /// Takes two channels for one time, or four for two times. Each value is stored as its share of the way from
    /// `zero` to `one`.
    FieldTexture(const std::vector<const formats::Field*>& channels, float zero, float one);

    /// Sets the sampler `name` and the FieldLayout `name`_layout.
    void bind(Program& program, const std::string& name, float blend = 0.0f) const;

private:
    formats::Grid grid;
    Texture texture;
};
