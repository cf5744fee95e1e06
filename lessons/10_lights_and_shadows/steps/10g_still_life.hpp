// Everything that stands on the set.
#pragma once

#include "lessons/10_lights_and_shadows/fruit.hpp"
#include "lessons/10_lights_and_shadows/glowing_panel.hpp"
#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/room.hpp"
#include "lessons/10_lights_and_shadows/vessels.hpp"

class StillLife {
public:
    Props arrange(const Lights& lights) const {
        Props props;
        fruit.add_to(props);
        vessels.add_to(props, lights.flame_position(), lights.strength(Lights::Only::point, lights.point) > 0.0f);
        panel.add_to(props, lights);
        room.add_to(props);
        return props;
    }

private:
    Fruit fruit;
    Vessels vessels;
    GlowingPanel panel;
    Room room;
};
