// 19i Any order: a weighted mean of the see-through layers needs no sorting.
#include "lessons/19_many_lights/steps/19i_festival.hpp"

int main(int argc, char** argv) {
    return run<Festival, Settings>(argc, argv);
}
