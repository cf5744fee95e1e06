// A browser has no signals.
#include "common/runner/interrupts.hpp"

void catch_interrupts() {}

bool interrupted() {
    return false;
}

void exit_if_interrupted() {}
