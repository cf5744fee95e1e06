// Radiance .hdr files, at their own size and scaled down.
#include "formats/panoramas/panorama.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    const Path file = unpack("== a.hdr\n" + input) / "a.hdr";
    for (const int widest : {6, 64}) {
        const formats::Panorama panorama = formats::read_panorama(file, widest);
        require(panorama.size.x == 2 * panorama.size.y && panorama.size.x <= widest, "it has the size asked for");
        for (const glm::vec3& light : panorama.pixels)
            for (int i = 0; i < 3; ++i) require(light[i] >= 0.0f && light[i] < 2e9f, "light is finite");
    }
}
