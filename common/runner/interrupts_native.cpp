#include <atomic>
#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include "common/runner/interrupts.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

std::atomic<int> received = 0;
std::atomic<bool> noticed = false;

void end_now() {
#ifndef _WIN32
    std::signal(received, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);  // a signal is held back while its own handler runs
    std::raise(received);
#endif
    std::_Exit(128 + received);
}

void on_interrupt(int number) {
    received = number;
    noticed = false;
#ifdef _WIN32
    Sleep(1000);  // here a handler has a thread of its own
    if (!noticed) end_now();
#else
    std::signal(SIGALRM, [](int) {
        if (!noticed) end_now();
    });
    alarm(1);
#endif
}

}  // namespace

void catch_interrupts() {
    for (const int number : {SIGINT, SIGTERM}) {
        if (std::signal(number, on_interrupt) == SIG_IGN) std::signal(number, SIG_IGN);  // as for a background job
    }
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN);  // writing to a program that has gone is then an error that can be explained
#endif
}

bool interrupted() {
    if (received == 0) return false;
    return noticed = true;
}

void exit_if_interrupted() {
    if (received != 0) end_now();
}
