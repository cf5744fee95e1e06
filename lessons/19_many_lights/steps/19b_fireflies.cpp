// 19b Fireflies: every fragment loops over every lamp.
#include "lessons/19_many_lights/steps/19b_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
