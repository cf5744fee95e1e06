#include "formats/tiles/store.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "common/error.hpp"

namespace formats {

Image checked_tile(Image image, const std::string& name) {
    if (image.size.x == image.size.y && image.size.x >= 2 && image.size.x <= largest_side_pixels) return image;
    throw Error(name + " is " + std::to_string(image.size.x) + "x" + std::to_string(image.size.y) + " pixels");
}

TileStore::Picture TileStore::picture(const TileId& id) {
    const glm::dvec2 least = glm::dvec2(id.x, id.y) / std::exp2(id.level), most = least + std::exp2(-id.level);
    if (least.x >= map_most.x || least.y >= map_most.y || most.x <= map_least.x || most.y <= map_least.y) return {};
    if (id.level < coarsest_zoom && !occupied.contains(id)) return {};
    {
        const std::lock_guard lock(guard);
        if (const auto found = recent.find(id); found != recent.end()) {
            found->second.second = ++uses;
            return found->second.first;
        }
    }
    Picture made = id.level < coarsest_zoom ? from_children(id) : read(id);
    if (!made && enlarges && id.level > coarsest_zoom) made = from_parent(id);
    if (!made) return made;

    constexpr std::size_t recent_pixels = 6'000'000;
    const std::lock_guard lock(guard);
    recent[id] = {made, ++uses};
    if (recent.size() > 4 + recent_pixels / std::max(side_pixels * side_pixels, 1 << 16)) {
        recent.erase(std::ranges::min_element(recent, {}, [](const auto& entry) { return entry.second.second; }));
    }
    return made;
}

TileStore::Picture TileStore::read(const TileId& id) {
    try {
        std::optional<Image> image = load(id);
        if (!image) return {};
        if (image->size != glm::ivec2(side_pixels)) throw Error("a tile is smaller than the others");
        for (glm::u8vec4& pixel : image->pixels) pixel = {glm::ivec3(pixel) * int{pixel.a} / 255, pixel.a};
        return std::make_shared<Image>(std::move(*image));
    } catch (const Error& error) {
        const std::lock_guard lock(guard);
        if (++warnings <= 10) std::cerr << "warning: " << error.what() << ". A coarser tile stands in for it\n";
        return {};
    }
}

TileStore::Picture TileStore::from_parent(const TileId& id) {
    const Picture parent = picture({id.level - 1, id.x / 2, id.y / 2});
    if (!parent) return {};
    const auto pixel = [&](glm::int64 x, glm::int64 y) {
        const glm::ivec2 inside = glm::clamp(glm::ivec2(x, y), 0, side_pixels - 1);
        return glm::vec4(parent->at(inside.x, inside.y));
    };
    const glm::dvec2 corner = glm::dvec2(id.x % 2, id.y % 2) * (0.5 * side_pixels) - 0.25;
    Image image(parent->size);
    for (int y = 0; y < side_pixels; ++y) {
        for (int x = 0; x < side_pixels; ++x) image.at(x, y) = bilinear(pixel, corner + 0.5 * glm::dvec2(x, y)) + 0.5f;
    }
    return std::make_shared<Image>(std::move(image));
}

TileStore::Picture TileStore::from_children(const TileId& id) {
    std::array<Picture, 4> children;
    for (int quarter = 0; quarter < 4; ++quarter)
        children[quarter] = picture({id.level + 1, 2 * id.x + quarter % 2, 2 * id.y + quarter / 2});
    if (std::ranges::count(children, nullptr) == 4) return {};
    const auto pixel = [&](int x, int y) {
        const Picture& child = children[x / side_pixels + 2 * (y / side_pixels)];
        return child ? glm::ivec4(child->at(x % side_pixels, y % side_pixels)) : glm::ivec4(0);
    };
    Image image{glm::ivec2(side_pixels)};
    for (int y = 0; y < 2 * side_pixels; y += 2) {
        for (int x = 0; x < 2 * side_pixels; x += 2) {
            image.at(x / 2, y / 2) = (pixel(x, y) + pixel(x + 1, y) + pixel(x, y + 1) + pixel(x + 1, y + 1) + 2) / 4;
        }
    }
    return std::make_shared<Image>(std::move(image));
}

}  // namespace formats
