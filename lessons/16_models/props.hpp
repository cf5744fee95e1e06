// Models to practise on, as read_model would give them. Not required reading.
#pragma once

#include "formats/models/model.hpp"

/// assets/models/NAME.glb. The lantern is 26 units tall and the fox 79; the bottle is in metres.
formats::Model shipped_model(const std::string& name);

/// A fern in a pot, a metre tall. Its fronds have an alpha mask, vertex colours and two morph targets, "curled" and
/// "blown". Its one clip unfurls it, and then lets the wind at it.
formats::Model make_fern();

/// A glass bell that fits over the fern. It is blended, and double-sided.
formats::Model make_bell();

/// A plain disc at y = 0.
formats::Model make_floor(float radius);

/// Four square metres of cobbles, from two triangles. Its normal map's alpha is the height, and it has no tangents.
formats::Model make_cobbles();
