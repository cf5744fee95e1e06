#include "common/error.hpp"
#include "common/runner/child_process.hpp"

ChildProcess::ChildProcess(const std::vector<std::string>&) {
    throw Error("a browser cannot run other programs, so use the lesson on the desktop");
}

bool ChildProcess::wait() const {
    return process != 0;
}
