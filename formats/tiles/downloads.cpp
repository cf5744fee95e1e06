#include "formats/tiles/downloads.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <list>
#include <map>
#include <mutex>
#include <regex>
#include <set>
#include <thread>
#include <utility>

#include "formats/tiles/connection.hpp"

namespace formats {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using State = Download::State;

constexpr std::size_t most_connections = 4, most_bytes = 64 << 20, bytes_for_an_entry = 2048;
constexpr auto first_pause = 250ms;
constexpr int most_doublings = 7, tries_when_waiting = 4;

/// The files, with the most recently used first.
class Cache {
public:
    std::shared_ptr<Download> find(const std::string& address) {
        const std::lock_guard lock(guard);
        const auto [entry, is_new] = places.try_emplace(address);
        if (is_new) {
            entry->second = files.insert(files.begin(), std::make_shared<Download>());
            files.front()->address = address;
            bytes += bytes_for_an_entry;
        }
        files.splice(files.begin(), files, entry->second);
        return files.front();
    }

    void grow_by(std::size_t more) {
        const std::lock_guard lock(guard);
        bytes += more;
        for (auto file = files.end(); bytes > most_bytes && file != files.begin();) {
            if ((--file)->use_count() > 1) continue;
            bytes -= bytes_for_an_entry + (*file)->bytes.size();
            places.erase((*file)->address);
            file = files.erase(file);
        }
    }

private:
    std::mutex guard;
    std::list<std::shared_ptr<Download>> files;
    std::map<std::string, decltype(files)::iterator> places;
    std::size_t bytes = 0;
};

Cache cache;

struct Line {
    Connection connection;
    std::shared_ptr<Download> file;  // null while it is free
};

/// Many tiles fail in the same way, so only the first with each fault is named.
void warn_of_fault(const Download& file, const char* outcome) {
    static std::set<std::string> said;
    if (said.insert(file.fault).second) std::cerr << "warning: " << file.name() << ": " << file.fault << outcome;
}

/// A server's own troubles pass, but a request that it refuses would be refused again.
void settle(Download& file, Reply reply) {
    const int status = file.status = reply.status;
    file.fault = status == Reply::no_answer   ? reply.body
                 : status == Reply::too_large ? "it is over " + std::to_string(largest_download_bytes >> 20) + " MB"
                                              : "the server answered " + std::to_string(status);
    if (status == Reply::no_answer || status == 408 || status == 429 || status >= 500) {
        file.next_try = Clock::now() + first_pause * (1 << std::min(file.failures++, most_doublings));
        if (file.failures == tries_when_waiting + 1)
            warn_of_fault(file, ". Coarser tiles stand in while we try again\n");
    } else if (status == 200 && !reply.body.empty()) {
        file.bytes = std::move(reply.body);
        file.state = State::here;
    } else {
        if (status >= 300 && status != 404 && status != 400) warn_of_fault(file, ". A coarser tile stands in for it\n");
        file.state = State::missing;
    }
    cache.grow_by(file.bytes.size());
}

void exchange(const Files& wanted, bool will_wait) {
    static std::array<Line, most_connections> lines;
    for (auto& [connection, file] : lines) {
        if (file && connection.answer.wait_for(0s) == std::future_status::ready) {
            settle(*std::exchange(file, nullptr), connection.answer.get());
        }
    }
    for (const auto& file : wanted) {
        const auto free = std::ranges::find(lines, nullptr, &Line::file);
        const bool due = file->state == State::awaited && Clock::now() >= file->next_try;
        if (!due || free == lines.end() || std::ranges::count(lines, file, &Line::file) > 0) continue;
        free->connection.ask(file->address, will_wait);
        free->file = file;
    }
}

}  // namespace

std::string Download::name() const {
    static const std::regex password("//[^/]*@");
    return std::regex_replace(address.substr(0, address.find('?')), password, "//");
}

Files operator+(Files some, const Files& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

std::shared_ptr<Download> download_of(const std::string& address) {
    return cache.find(address);
}

bool have_arrived(const Files& files, bool will_wait) {
    const auto settled = [&](const auto& file) {
        return file->state != State::awaited || (will_wait && file->failures >= tries_when_waiting);
    };
    while (!std::ranges::all_of(files, settled)) {
        exchange(files, will_wait);
        if (!will_wait) return std::ranges::all_of(files, settled);
        std::this_thread::sleep_for(1ms);
    }
    return true;
}

}  // namespace formats
