// 19e Deferred shading: each lamp shades only the pixels that it can reach.
#include "lessons/19_many_lights/steps/19e_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
