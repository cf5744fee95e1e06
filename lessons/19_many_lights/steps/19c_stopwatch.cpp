// 19c Stopwatch: each pass has a name, and the GPU times it.
#include "lessons/19_many_lights/steps/19c_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
