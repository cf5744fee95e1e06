// The parts of a picture file that the course reads for itself: tags, colour profiles, and HEVC's and AV1's headers.
#include "formats/pictures/stored.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    formats::Stored stored;
    formats::read_tags(input, stored);
    require(stored.orientation >= 1 && stored.orientation <= 8, "the orientation is one of EXIF's");
    formats::is_srgb(stored);
    formats::stream_colours(input);
}
