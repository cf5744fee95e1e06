// 19f Ambient occlusion: corners see less of the sky.
#include "lessons/19_many_lights/steps/19f_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
