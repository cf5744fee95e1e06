// 19a Moonlight: the courtyard at night, shaded as each triangle is drawn.
#include "lessons/19_many_lights/steps/19a_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
