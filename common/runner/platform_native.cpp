// On a desktop the program owns its loop.
#include "common/runner/loop.hpp"

void adapt_to_platform(RunFlags&, const Options&) {}

int drive(std::unique_ptr<Loop> loop) {
    while (loop->tick()) loop->rest();
    return loop->finish();
}
