// 19d G-buffer: one pass draws what the surfaces are into several textures.
#include "lessons/19_many_lights/steps/19d_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
