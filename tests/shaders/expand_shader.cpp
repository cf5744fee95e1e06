// expand_shader NAME [es]: prints a shader exactly as the loader gives it to OpenGL.
#include <iostream>

#include "common/error.hpp"
#include "common/gl.hpp"
#include "common/shader_source.hpp"

int main(int argc, char** argv) try {
    if (argc < 2) throw Error("usage: expand_shader NAME [es]");
    context.es = argc > 2;
    std::cout << read_shader(argv[1]).text;
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
