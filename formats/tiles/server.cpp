#include "formats/tiles/server.hpp"

#include <algorithm>
#include <iostream>
#include <regex>

#include "common/error.hpp"
#include "formats/pictures/pictures.hpp"

namespace formats {
namespace {

using State = Download::State;

std::string replaced(std::string text, const std::string& mark, const std::string& with) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) text.replace(at, mark.size(), with);
    return text;
}

/// Addresses are copied from many kinds of map program, and from a browser's bar.
std::string tidied(std::string address) {
    const std::pair<const char*, const char*> spellings[] = {
        {"%7B", "{"},   {"%7b", "{"},   {"%7D", "}"},     {"%7d", "}"},      {"${", "{"},  {"{Z}", "{z}"},
        {"{X}", "{x}"}, {"{Y}", "{y}"}, {"{-Y}", "{-y}"}, {"{zoom}", "{z}"}, {"{s}", "a"}, {"{r}", ""}};
    for (const auto& [spelling, plain] : spellings) address = replaced(address, spelling, plain);
    return address;
}

Image decoded(const Download& file) {
    return checked_tile(decode_picture(file.bytes, file.name(), {.most_megapixels = 5, .numbers = true}), file.name());
}

}  // namespace

ServerStore::ServerStore(std::string pattern, int layout_index) {
    if (pattern.size() > 4096) throw Error("the address of the tiles is over 4096 characters long");
    address = tidied(std::move(pattern));
    layout = named_layout(std::max(layout_index, 1));
    layout.rows_from_south = layout.rows_from_south || address.find("{-y}") != std::string::npos;
    address = replaced(address, "{-y}", "{y}");
    const std::string name = Download{address}.name();
    for (const char* mark : {"{z}", "{x}", "{y}"}) {
        if (address.find(mark) != std::string::npos) continue;
        throw Error(name + " has no " + mark + "; an address of tiles is like https://example.org/{z}/{x}/{y}.png");
    }
    if (std::smatch mark; std::regex_search(address, mark, std::regex(R"(\{(?![zxy]\})[^{}]*\})"))) {
        throw Error(name + " has " + mark.str() + " in it; put your own value there");
    }

    finest_zoom = 24;
    map_most = {layout.root_columns(), 1.0};
    north_west = layout.lon_lat_from_map(map_least);
    south_east = layout.lon_lat_from_map(map_most);
    for (int zoom = 0; zoom <= 1; ++zoom) {
        for (int x = 0; x < layout.root_columns() << zoom; ++x) {
            for (int y = 0; y < 1 << zoom; ++y) coarsest.push_back(file_of({zoom, x, y}));
        }
    }
    have_arrived(coarsest, true);
    side_pixels = 256;
    const auto first_that_is = [&](State state) {
        return std::ranges::find_if(coarsest, [&](const auto& file) { return file->state == state; });
    };
    if (const auto found = first_that_is(State::here); found != coarsest.end()) {
        side_pixels = decoded(**found).size.x;
    } else if (const auto failed = first_that_is(State::awaited); failed != coarsest.end()) {
        throw Error((*failed)->name() + ": " + (*failed)->fault + "; check the address and your connection");
    } else if (coarsest[0]->status == 401) {
        throw Error(coarsest[0]->name() + ": " + coarsest[0]->fault + "; check the key in the address");
    } else {
        std::cerr << "warning: " << name << " has no tile of the whole world. If it maps one region, go there; "
                  << "otherwise check the address\n";
    }
}

std::shared_ptr<Download> ServerStore::file_of(const TileId& id) const {
    const std::string zoomed = replaced(address, "{z}", std::to_string(id.level));
    const std::string column = replaced(zoomed, "{x}", std::to_string(id.x));
    return download_of(replaced(column, "{y}", std::to_string(layout.file_row(id.y, id.level))));
}

/// A server does not say how deep its map goes. One missing tile may be a hole, but two in a row are taken for the end.
Files ServerStore::files(const TileId& id) const {
    Files upwards{file_of(id)};
    for (int up = 1; up <= id.level && upwards.back()->state != State::here; ++up) {
        upwards.push_back(file_of({id.level - up, id.x >> up, id.y >> up}));
    }
    const auto missing = [](const auto& file) { return file->state == State::missing; };
    const auto top = upwards.rbegin();
    if (upwards.size() >= 3 && top[0]->state == State::here && missing(top[1]) && missing(top[2])) return {top[0]};
    const auto hope = std::ranges::find_if_not(upwards, missing);
    return hope == upwards.end() ? Files() : Files{*hope};
}

std::optional<Image> ServerStore::load(const TileId& id) {
    const std::shared_ptr<Download> file = file_of(id);
    if (file->state == State::here) return shrink_to_fit(decoded(*file), side_pixels);
    return std::nullopt;
}

}  // namespace formats
