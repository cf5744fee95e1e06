// The courtyard and its pool, for whichever program is in use.
#pragma once

#include "lessons/render/courtyard.hpp"
#include "lessons/render/courtyard_patterns.hpp"

class Stage {
public:
    void load_shaders() { patterns.load_shaders(); }

    void draw(Program& program) const {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        patterns.bind(program);
        courtyard.draw();
        courtyard.draw_water();
        glDisable(GL_CULL_FACE);
    }

    /// Both sides of everything, since a leaf casts a shadow whichever way it faces.
    void draw_shadow() const { courtyard.draw(); }

private:
    Courtyard courtyard;
    CourtyardPatterns patterns;
};
