// The pictures on a server of map tiles.
#pragma once

#include "formats/tiles/downloads.hpp"
#include "formats/tiles/store.hpp"

namespace formats {

class ServerStore : public TileStore {
public:
    /// `pattern` is an address with {z}, {x} and {y} in it. This waits for the coarsest tiles, to see that it is right.
    ServerStore(std::string pattern, int layout_index);

    Files files(const TileId& id) const override;

private:
    std::optional<Image> load(const TileId& id) override;
    std::shared_ptr<Download> file_of(const TileId& id) const;

    std::string address;
    Files coarsest;
};

}  // namespace formats
