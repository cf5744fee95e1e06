// Another program, run with a list of arguments and no shell, whose standard input we write.
#pragma once

#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <vector>

class ChildProcess {
public:
    /// The first argument names a program on the PATH. Ctrl-C does not reach it. If it cannot start, the Error says
    /// why.
    explicit ChildProcess(const std::vector<std::string>& arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess() { finish(); }

    /// False if it has stopped reading.
    bool write(std::span<const std::byte> bytes) {
        return input && std::fwrite(bytes.data(), 1, bytes.size(), input) == bytes.size();
    }

    /// Ends its input, waits for it, and returns whether it succeeded.
    bool finish() {
        if (!input) return false;
        const bool delivered = std::fclose(input) == 0;
        input = nullptr;
        return wait() && delivered;
    }

private:
    bool wait() const;

    std::FILE* input = nullptr;
    std::intptr_t process = 0;  ///< an id, or on Windows a handle
};
