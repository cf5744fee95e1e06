// Shaders that include one another, and a compiler's log about them.
#include <algorithm>
#include <cstdlib>

#include "common/shader_source.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    for (const char* way_out : {"\"/", "..", "\\"}) {
        if (input.find(way_out) != std::string::npos) return;  // an #include must not wander round the disk
    }
    setenv("COURSE_DATA", unpack(input).c_str(), 1);
    const ShaderSource source = read_shader("a.frag");
    require(std::ranges::count(source.text, '\n') == std::ssize(source.origins), "each line has an origin");
    require(source.explain(input).starts_with("a.frag"), "a log names its shader");
}
