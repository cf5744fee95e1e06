// Everything that stands on the set.
#pragma once

#include "lessons/10_lights_and_shadows/steps/10a_fruit.hpp"

class StillLife {
public:
    Props arrange() const {
        Props props;
        fruit.add_to(props);
        return props;
    }

private:
    Fruit fruit;
};
