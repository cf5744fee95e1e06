// The pictures in a folder of tiles.
#pragma once

#include "formats/tiles/store.hpp"

namespace formats {

class FolderStore : public TileStore {
public:
    FolderStore(Path path, int layout_index);

private:
    std::optional<Image> load(const TileId& id) override;

    Path folder;
    std::set<std::string> extensions{".jpg", ".png", ".webp"};  // a map may be JPEG inside and PNG at its edges
};

}  // namespace formats
