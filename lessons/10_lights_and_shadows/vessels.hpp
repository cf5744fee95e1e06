// The jug, the bottle and the candle.
#pragma once

#include "lessons/10_lights_and_shadows/outlines.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/render/lathe.hpp"

class Vessels {
public:
    void add_to(Props& props, glm::vec3 flame_position, bool burning) const {
        const glm::vec3 jug_foot(-0.135f, 0.0f, -0.09f), candle_foot(flame_position.x, 0.0f, flame_position.z);
        props.push_back({"jug", &jug, placed(jug_foot), finishes::terracotta, {192, 160}});
        props.push_back({"jug", &handle, placed(jug_foot, glm::vec3(1.0f), 195.0f), finishes::terracotta});
        props.push_back({"bottle", &bottle, placed({0.02f, 0.0f, -0.11f}), finishes::glass, {96, 192}});
        props.push_back({"candle", &candlestick, placed(candle_foot), finishes::brass, {32, 96}});
        props.push_back({"candle", &candle, placed(candle_foot), finishes::wax, {24, 96}});
        if (burning) props.push_back({"candle", &flame, placed(flame_position), finishes::fire, {4, 4}, false});
    }

private:
    int detail = by_quality(1, 2);
    Mesh jug = make_lathed(28 * detail, 26 * detail, outlines::jug);
    Mesh handle = make_tube(6 * detail, 14 * detail, outlines::handle, 0.0085f);
    Mesh bottle = make_lathed(16 * detail, 26 * detail, outlines::bottle);
    Mesh candlestick = make_lathed(10 * detail, 26 * detail, outlines::candlestick);
    Mesh candle = make_lathed(12 * detail, 6 * detail, outlines::candle);
    Mesh flame = make_lathed(6 * detail, 6 * detail, outlines::flame);
};
