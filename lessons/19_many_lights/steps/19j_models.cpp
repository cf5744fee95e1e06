// 19j Models: a glTF model and a panorama go through the same passes.
#include "lessons/19_many_lights/festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
