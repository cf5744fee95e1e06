// The flags that name a user's own maps, and the line that credits them. Not required reading.
#pragma once

#include <optional>

#include "common/runner/frame.hpp"
#include "common/runner/options.hpp"
#include "common/runner/overlay.hpp"
#include "formats/tiles/tiles.hpp"

struct OwnMaps {
    std::optional<formats::TileMap> colours, heights;
};

struct OwnMapFlags {
    std::string tiles, heights, attribution;
    int layout = 0;

    void describe(Options& options) {
        options
            .add("tiles", tiles,
                 "A folder that gdal2tiles wrote, or an address with {z}/{x}/{y}, to lay over the globe")
            .flag_only();
        options.choose("layout", layout, formats::layout_names, "How those tiles are numbered").flag_only();
        options.add("heights", heights, "An address with {z}/{x}/{y} of Terrarium or Terrain-RGB heights").flag_only();
        options.add("attribution", attribution, "The credit that the maps' owners ask for").flag_only();
    }

    OwnMaps open() const {
        OwnMaps maps;
        if (!tiles.empty()) maps.colours.emplace(tiles, layout);
        if (!heights.empty()) maps.heights.emplace(heights, 0, formats::TileMap::Of::heights);
        return maps;
    }

    /// With no attribution, the servers are named.
    void annotate(const Frame& frame, Overlay& overlay) const {
        std::string credit = attribution;
        for (const auto& [kind, address] : {std::pair("Map", tiles), std::pair("Heights", heights)}) {
            if (!attribution.empty() || !formats::is_address(address)) continue;
            credit += std::string(credit.empty() ? "" : ". ") + kind + " from " + formats::host_of(address);
        }
        if (credit.empty()) return;
        const glm::vec2 corner(frame.size), margin(4.0f * frame.pixel_ratio);
        const float size = std::min(1.0f, (corner.x - 2.0f * margin.x) / overlay.measure(credit).x);
        const glm::vec4 shade(0.0f, 0.0f, 0.0f, 0.55f);
        overlay.rectangle(corner - overlay.measure(credit, size) - 2.0f * margin, corner, shade, shade);
        overlay.text(corner - margin, credit, glm::vec4(1.0f), glm::vec2(1.0f), size);
    }
};
