// What stands on the table. This is set dressing, and not required reading.
#pragma once

#include <map>

#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

/// Props with the same name, such as a jug and its handle, are switched together.
inline const std::vector<std::string> prop_names{
    "unlit-pear", "normal-pear", "lambert-pear", "phong-pear", "blinn-phong-pear", "jug",
    "bottle",     "bowl",        "oranges",      "book",       "candle",           "panel",
    "cloth",      "table",       "wall",         "window"};

class StillLife {
public:
    StillLife();

    /// Roughly nearest first, so that the depth test spares the fragment shader what is hidden. The candle, the panel
    /// and the window follow their lights.
    std::vector<Prop> arrange(const Lights& lights) const;

private:
    struct Shape {
        Mesh mesh;
        glm::ivec2 mask_size;
    };
    std::map<std::string, Shape> shapes;
};

/// The place on the cloth in front of a pear, counting from 0 on the left.
glm::vec3 label_position(int pear);
