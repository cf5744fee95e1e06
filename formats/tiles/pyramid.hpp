// The course's own pyramid of tiles, which the build cuts with lessons/14_tiled_globe/make_tiles.py.
#pragma once

#include <optional>

#include "common/image.hpp"
#include "formats/heights/height_grid.hpp"
#include "formats/tiles/downloads.hpp"

namespace formats {

/// What a tile's files hold, north row first.
struct Survey {
    static constexpr int samples = 263;  ///< along each side

    Image colours;       ///< sRGB. Alpha is how far to trust a sample: 255, but it fades to 0 where the survey ends
    HeightGrid heights;  ///< negative at sea
};

class Pyramid {
public:
    Pyramid();

    bool has(int level, int x, int y) const;
    /// What a web page must download before `read`.
    Files files(int level, int x, int y) const;
    /// A file that is missing or broken is an Error. Many threads may read at once.
    std::optional<Survey> read(int level, int x, int y) const;

private:
    struct Level {
        int number = 0;
        glm::ivec2 first{0}, last{0};
    };

    std::vector<Level> levels_;
};

}  // namespace formats
