// The names of the curves in tone_curves.glsl. Step 17c builds this.
#pragma once

#include "common/program.hpp"

enum class ToneCurve { none, knee, reinhard, filmic, hue };
inline const std::vector<std::string> tone_curve_names{"none", "knee", "reinhard", "filmic", "hue"};

/// Has TONE_CURVE stand for the curve's function in a shader.
inline Definitions define_curve(ToneCurve curve) {
    return {"#define TONE_CURVE " + tone_curve_names.at(static_cast<std::size_t>(curve)) + "_curve\n"};
}
