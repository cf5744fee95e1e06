#include <atomic>
#include <curl/curl.h>

#include "formats/tiles/connection.hpp"

namespace formats {
namespace {

std::size_t append(char* bytes, std::size_t /*one*/, std::size_t count, void* reply) {
    auto& [status, body] = *static_cast<Reply*>(reply);
    if (body.size() + count > largest_download_bytes) {
        status = Reply::too_large;
        return 0;
    }
    body.append(bytes, count);
    return count;
}

int stop_if(void* closing, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
    return *static_cast<std::atomic<bool>*>(closing) ? 1 : 0;
}

}  // namespace

struct Connection::State {
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_easy_init(), curl_easy_cleanup};
    std::atomic<bool> closing = false;
};

Connection::Connection() : state(std::make_unique<State>()) {
    CURL* curl = state->curl.get();
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "PointToPlanet/" COURSE_VERSION " (an OpenGL course's globe)");
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 5L);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, long{download_patience_seconds});
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 5L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, stop_if);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &state->closing);
}

Connection::~Connection() {
    state->closing = true;
    if (answer.valid()) answer.wait();
}

void Connection::ask(const std::string& address, bool /*will_wait*/) {
    answer = std::async(std::launch::async, [curl = state->curl.get(), address] {
        Reply reply;
        curl_easy_setopt(curl, CURLOPT_URL, address.c_str());
        curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);
        const CURLcode result = curl_easy_perform(curl);
        if (result != CURLE_OK) return Reply{reply.status, curl_easy_strerror(result)};
        long status = 0;
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
        reply.status = static_cast<int>(status);
        return reply;
    });
}

}  // namespace formats
