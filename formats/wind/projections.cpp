// Map projections, through PROJ.
#include <cmath>
#include <proj.h>

#include "common/error.hpp"
#include "formats/wind/regrid.hpp"

namespace formats {

Nodes projected_nodes(const MapGrid& grid) {
    const std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> owner(proj_context_create(),
                                                                             proj_context_destroy);
    PJ_CONTEXT* context = owner.get();
    proj_log_level(context, PJ_LOG_NONE);
    proj_context_set_enable_network(context, 0);
    const auto made = [&](PJ* object) {
        if (object == nullptr) throw Error("its map projection is not understood: " + grid.projection.substr(0, 200));
        return std::unique_ptr<PJ, decltype(&proj_destroy)>(object, proj_destroy);
    };
    const bool is_proj_string = grid.projection.starts_with('+');
    auto map = made(proj_create(context, (grid.projection + (is_proj_string ? " +type=crs" : "")).c_str()));
    if (proj_get_type(map.get()) == PJ_TYPE_BOUND_CRS) map = made(proj_get_source_crs(context, map.get()));
    const auto earth = made(proj_create(context, "+proj=longlat +datum=WGS84 +type=crs"));
    auto to_earth = made(proj_create_crs_to_crs_from_pj(context, map.get(), earth.get(), nullptr, nullptr));
    to_earth = made(proj_normalize_for_visualization(context, to_earth.get()));  // x first, whatever the map's custom

    double scale = 1.0;
    if (grid.metres_per_unit && proj_get_type(map.get()) == PJ_TYPE_PROJECTED_CRS) {
        double metres_per_own_unit = 1.0;
        proj_cs_get_axis_info(context, made(proj_crs_get_coordinate_system(context, map.get())).get(), 0, nullptr,
                              nullptr, nullptr, &metres_per_own_unit, nullptr, nullptr, nullptr);
        scale = *grid.metres_per_unit / metres_per_own_unit;
    }
    PJ_COORD origin = proj_coord(0.0, 0.0, 0.0, 0.0);
    if (const auto place = grid.origin_degrees) {
        origin = proj_trans(to_earth.get(), PJ_INV, proj_coord(place->x, place->y, 0.0, 0.0));
    }
    Nodes nodes{Nodes::Kind::curved, {grid.x.size(), grid.y.size()}};
    for (const double y : grid.y) {
        for (const double x : grid.x) {
            const PJ_COORD place =
                proj_trans(to_earth.get(), PJ_FWD, proj_coord(origin.v[0] + scale * x, origin.v[1] + scale * y, 0, 0));
            nodes.longitudes.push_back(place.v[0]);
            nodes.latitudes.push_back(place.v[1]);
        }
    }
    return nodes;
}

}  // namespace formats
