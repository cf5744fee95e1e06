// What all of the still life's fragment shaders know.
#include "area_light.glsl"
#include "fragment.glsl"
#include "lights.glsl"

uniform Light sun;
uniform Spot spot;
uniform Lamp flame;
uniform Panel panel;
