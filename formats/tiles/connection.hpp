// One HTTP request at a time: through libcurl on a desktop, and through the browser in the book.
#pragma once

#include <future>
#include <memory>
#include <string>

namespace formats {

constexpr int largest_download_bytes = 16 << 20, download_patience_seconds = 30;

struct Reply {
    static constexpr int no_answer = 0, too_large = 413;
    int status = no_answer;
    std::string body;  ///< or, with no answer, the reason
};

class Connection {
public:
    Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Only if `will_wait` is set may the answer be waited for. Take it before asking again.
    void ask(const std::string& address, bool will_wait);
    std::future<Reply> answer;

private:
    struct State;
    std::unique_ptr<State> state;
};

}  // namespace formats
