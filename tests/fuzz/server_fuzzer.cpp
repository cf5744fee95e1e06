// The address of a server of tiles, on the input's first line, and what that server sends. No socket is opened: the
// Connection below takes the place of libcurl's.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/error.hpp"
#include "formats/tiles/connection.hpp"
#include "formats/tiles/tiles.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace {

std::vector<formats::Reply> replies;
std::size_t asked = 0;

/// A file named after a status, such as 404, is that answer. Any other is sent as a tile.
void prepare_replies(const Path& folder) {
    std::vector<Path> files(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(files);
    replies.clear();
    asked = 0;
    for (const Path& file : files) {
        const int status = static_cast<int>(std::strtol(file.filename().c_str(), nullptr, 10));
        const bool waits = status < 200 || status == 408 || status == 429 || status >= 500;  // to be tried again
        replies.push_back(waits ? formats::Reply{200, read_file(file)} : formats::Reply{status});
    }
    if (replies.empty()) replies.push_back({404});
}

void look_at(const formats::TileMap& map, bool heights, int zoom) {
    const double step_degrees = std::ldexp(1.0, -zoom);
    const formats::TileWindow window{glm::dvec2(-4.0, 4.0) * step_degrees, step_degrees, 8};
    while (!formats::have_arrived(map.files(window), false)) {
    }
    Image colours{glm::ivec2(8)};
    formats::HeightGrid ground{glm::ivec2(8)};
    heights ? map.drape(ground, window) : map.drape(colours, window);
    for (int i = 0; i < 8; ++i) require(std::abs(ground.at(i, i)) < 12000.0f, "a height is of the Earth");
}

}  // namespace

struct formats::Connection::State {};
formats::Connection::Connection() = default;
formats::Connection::~Connection() = default;

void formats::Connection::ask(const std::string& address, bool) {
    for (const char* mark : {"{z}", "{x}", "{y}"}) require(address.find(mark) == std::string::npos, "marks are filled");
    std::promise<Reply> promise;
    promise.set_value(replies[asked++ % replies.size()]);
    answer = promise.get_future();
}

void try_input(const std::string& input) {
    static int inputs = 0;  // a new key each time, so that nothing is remembered from the last
    const std::string key = "?secret=" + std::to_string(++inputs);
    const std::string address = "https://" + input.substr(0, input.find('\n')) + key;
    require(formats::host_of(address).find(key) == std::string::npos, "a credit shows no key");
    prepare_replies(unpack(input));
    const bool heights = input.size() % 2 == 0;  // the input's length picks these
    const auto layout = static_cast<int>(input.size() / 2 % formats::layout_names.size());
    try {
        const formats::TileMap map(address, layout,
                                   heights ? formats::TileMap::Of::heights : formats::TileMap::Of::colours);
        look_at(map, heights, static_cast<int>(input.size() % 23));
    } catch (const Error& refusal) {
        require(std::string_view(refusal.what()).find(key) == std::string::npos, "a message shows no key");
        throw;
    }
}
