// Files from a server: a few at a time, tried again when they fail, and remembered within a bound.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace formats {

struct Download {
    enum class State { awaited, here, missing };

    std::string address;
    std::atomic<State> state = State::awaited;
    std::string bytes;  ///< any thread may read them once the file is here

    // The rest is the drawing thread's.
    int status = 0, failures = 0;
    std::string fault;
    std::chrono::steady_clock::time_point next_try;

    /// The address less any password and query, which may hold a key: for messages.
    std::string name() const;
};

/// While these are held, they are not forgotten.
using Files = std::vector<std::shared_ptr<Download>>;
Files operator+(Files some, const Files& more);

/// What is known of an address. Nothing is asked of the server yet. Any thread may call this.
std::shared_ptr<Download> download_of(const std::string& address);

/// Asks for those that are due, and says whether all are here or known to be missing. Call it on each frame until they
/// are. With `will_wait` it waits instead, and gives up on a file, which is then still `awaited`, after a few tries.
bool have_arrived(const Files& files, bool will_wait);

}  // namespace formats
