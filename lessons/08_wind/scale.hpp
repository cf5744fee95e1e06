// Round numbers for the ends of a colour scale, and for the distance between its labels. Not required reading.
#pragma once

#include <algorithm>
#include <cmath>

struct Scale {
    float least = 0.0f, most = 1.0f, step = 1.0f;

    /// Takes in the range with about six steps, each of which is 2, 5 or 10 times a power of ten.
    static Scale around(float low, float high) {
        if (high - low < 1e-5f * std::abs(high) || high - low < 1e-30f) high = low + std::max(1.0f, std::abs(low));
        const float rough = (high - low) / 6.0f;
        const float decade = std::pow(10.0f, std::floor(std::log10(rough)));
        const float step = decade * (rough > 5.0f * decade ? 10.0f : rough > 2.0f * decade ? 5.0f : 2.0f);
        return {step * std::floor(low / step), step * std::ceil(high / step), step};
    }
};
