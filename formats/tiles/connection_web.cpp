#include <emscripten.h>

#include "formats/tiles/connection.hpp"

namespace {

// clang-format off
EM_JS_DEPS(connection, "$UTF8ToString");

/// A request that blocks can only return text, so it asks for one character a byte, and it cannot have a timeout.
EM_JS(void, start_request, (const char* address, bool blocks, int seconds, int most_bytes, void* promise), {
    const finish = (status, bytes) => {
        if (bytes.length > most_bytes) return finish(413, []);
        const room = _reply_room(promise, status, bytes.length);  // it may move the heap
        HEAPU8.set(bytes, room);
        _reply_done(promise);
    };
    const fail = () => finish(0, new TextEncoder().encode("no answer, or the server does not let other sites use it"));
    if (blocks) {
        const request = new XMLHttpRequest();
        try {
            request.open("GET", UTF8ToString(address), false);
            request.overrideMimeType("text/plain; charset=x-user-defined");
            request.send();
        } catch (offline) { return fail(); }
        return finish(request.status, Uint8Array.from(request.responseText, letter => letter.charCodeAt(0)));
    }
    fetch(UTF8ToString(address), {signal: AbortSignal.timeout(1000 * seconds)})
        .then(async response => [response.status, new Uint8Array(await response.arrayBuffer())])
        .then(reply => finish(...reply), fail);
});
// clang-format on

struct Promise {
    std::promise<formats::Reply> promise;
    formats::Reply reply;
};

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE char* reply_room(Promise* made, int status, int bytes) {
    made->reply = {status, std::string(bytes, '\0')};
    return made->reply.body.data();
}

extern "C" EMSCRIPTEN_KEEPALIVE void reply_done(Promise* made) {
    made->promise.set_value(std::move(made->reply));
    delete made;
}

namespace formats {

struct Connection::State {};

Connection::Connection() = default;
Connection::~Connection() = default;

void Connection::ask(const std::string& address, bool will_wait) {
    auto* made = new Promise;  // reply_done deletes it
    answer = made->promise.get_future();
    start_request(address.c_str(), will_wait, download_patience_seconds, largest_download_bytes, made);
}

}  // namespace formats
