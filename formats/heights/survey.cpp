// From a raster in any map projection to a square grid.
#include <algorithm>
#include <cmath>

#include "formats/heights/raster.hpp"

namespace formats {
namespace {

constexpr int most_samples = 2560;  // along each side of a window

/// Where in the file each node of the grid lies.
class NodeCells {
public:
    NodeCells(const Raster& raster, const NodePlaces& places, int nodes)
        : raster_(raster), places_(places), nodes_(nodes) {}

    /// Calls `visit(node, cell)` for every node inside the file. A map projection is slow but smooth, so it is worked
    /// out at the corners of blocks and blended between them; blocks are split where that fails, as at a pole.
    template <class Visit>
    void for_each(Visit&& visit) const {
        std::vector<glm::ivec3> blocks;  // x, y, side
        constexpr int side = 64;
        for (int y = 0; y < nodes_; y += side) {
            for (int x = 0; x < nodes_; x += side) blocks.emplace_back(x, y, side);
        }
        while (!blocks.empty()) {
            const glm::ivec3 block = blocks.back();
            blocks.pop_back();
            if (visit_block(block, block.z, visit)) continue;
            const int half = block.z / 2;
            for (int i = 0; i < 4; ++i) blocks.emplace_back(block.x + i % 2 * half, block.y + i / 2 * half, half);
        }
    }

private:
    glm::dvec2 cell_at(glm::dvec2 node) const { return raster_.cell_at(places_(node)); }

    template <class Visit>
    bool visit_block(glm::ivec2 first, int side, Visit& visit) const {
        const auto corner = [&](double x, double y) {
            return cell_at(glm::dvec2(first) + 1.0 * side * glm::dvec2(x, y));
        };
        const glm::dvec2 nw = corner(0, 0);
        if (side == 1) {
            if (first.x < nodes_ && first.y < nodes_ && raster_.contains(nw)) visit(first, nw);
            return true;
        }
        const glm::dvec2 ne = corner(1, 0);
        const glm::dvec2 sw = corner(0, 1);
        const glm::dvec2 se = corner(1, 1);
        const glm::dvec2 middle = corner(0.5, 0.5);
        if (std::isnan(nw.x) && std::isnan(se.x) && std::isnan(middle.x)) return true;
        const double cells_per_node = glm::distance(nw, sw) / side;
        const double allowed = 0.05 * std::clamp(cells_per_node, 1.0, 1.0 + raster_.size().y / 256.0);
        const bool smooth = glm::distance((nw + ne + sw + se) / 4.0, middle) < allowed &&
                            glm::distance((nw + ne) / 2.0, corner(0.5, 0)) < allowed;
        if (!smooth) return false;
        for (int y = 0; y < std::min(side, nodes_ - first.y); ++y) {
            const glm::dvec2 west = glm::mix(nw, sw, 1.0 * y / side);
            const glm::dvec2 step = (glm::mix(ne, se, 1.0 * y / side) - west) / (1.0 * side);
            for (int x = 0; x < std::min(side, nodes_ - first.x); ++x) {
                const glm::dvec2 cell = west + step * (1.0 * x);
                if (raster_.contains(cell)) visit(first + glm::ivec2(x, y), cell);
            }
        }
        return true;
    }

    const Raster& raster_;
    const NodePlaces& places_;
    int nodes_;
};

/// A rectangle of the file, and its heights once they are read.
struct Window {
    glm::ivec2 first{std::numeric_limits<int>::max()};
    glm::ivec2 last{-1};
    HeightGrid heights;

    bool empty() const { return last.x < 0; }

    void include(glm::ivec2 cell) {
        first = glm::min(first, cell);
        last = glm::max(last, cell);
    }

    void read(const Raster& raster) {
        if (empty()) return;
        first = glm::max(first - 2, 0);  // the bicubic curve reaches two cells out
        last = glm::min(last + 2, raster.size() - 1);
        heights = raster.read(first, last - first + 1, glm::min(last - first + 1, most_samples));
        fill_voids(heights);
    }

    float height_at(glm::dvec2 cell) const {
        return heights.bicubic((cell - glm::dvec2(first)) * glm::dvec2(heights.size) / glm::dvec2(last - first + 1) -
                               0.5);
    }
};

}  // namespace

HeightGrid resample(const Raster& raster, int nodes, const NodePlaces& lon_lat_at) {
    // A region across the seam of a worldwide file needs a strip from each end, and nothing from between them.
    const NodeCells cells(raster, lon_lat_at, nodes);
    const double seam = raster.size().x / 2.0;
    Window left;
    Window right;
    cells.for_each([&](glm::ivec2, glm::dvec2 cell) { (cell.x < seam ? left : right).include(cell); });
    const bool apart = left.empty() || right.empty() || right.first.x - left.last.x > raster.size().x / 8 + 2;
    if (!apart) {
        left.include(right.first);
        left.include(right.last);
        right = Window();
    }
    left.read(raster);
    right.read(raster);

    HeightGrid grid(glm::ivec2(nodes), no_height);
    cells.for_each([&](glm::ivec2 node, glm::dvec2 cell) {
        grid.at(node.x, node.y) = (apart && cell.x >= seam ? right : left).height_at(cell);
    });
    return grid;
}

}  // namespace formats
