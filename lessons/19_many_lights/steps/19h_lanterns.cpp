// 19h Lanterns: thin paper, blended in the wrong order.
#include "lessons/19_many_lights/steps/19h_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
