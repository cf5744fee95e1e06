// 19g Cascades: three shadow maps follow the camera, and do not shimmer.
#include "lessons/19_many_lights/steps/19g_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
