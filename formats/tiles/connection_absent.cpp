#include "common/error.hpp"
#include "formats/tiles/connection.hpp"

namespace formats {

struct Connection::State {};

Connection::Connection() = default;
Connection::~Connection() = default;

void Connection::ask(const std::string&, bool) {  // NOLINT(readability-convert-member-functions-to-static)
    throw Error("tiles from an address need libcurl; install libcurl4-openssl-dev (Homebrew: curl) and build again");
}

}  // namespace formats
