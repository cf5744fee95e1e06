// Lanterns of thin paper, which rise from the pool and drift away.
#pragma once

#include <array>

#include "lessons/19_many_lights/view.hpp"
#include "lessons/render/hash.hpp"
#include "lessons/render/lathe.hpp"
#include "lessons/render/model_alpha.hpp"

const std::array<glm::vec3, 5> paper_colours{
    {{1.0f, 0.3f, 0.04f}, {1.0f, 0.07f, 0.1f}, {1.0f, 0.42f, 0.08f}, {1.0f, 0.2f, 0.02f}, {0.03f, 0.35f, 0.6f}}};

class Lanterns {
public:
    void load_shaders() { program = Program("19_many_lights/lantern.vert", "19_many_lights/steps/19h_lantern.frag"); }

    void rise(int count, double seconds) {
        constexpr double flight_seconds = 90.0;
        std::vector<Lantern> lanterns;
        for (int i = 0; i < count; ++i) {
            const auto age = static_cast<float>(glm::fract(0.618034 * i + seconds / flight_seconds));
            const glm::vec3 drift = age * age * glm::vec3(-14.0f, 9.0f, -22.0f) + age * glm::vec3(0.0f, 9.0f, -4.0f);
            const float spread = (2.0f + 20.0f * age) * std::sqrt(random_from(i, 7));
            const glm::vec3 place = glm::vec3(0.0f, 0.05f, 2.5f) + drift + spread * round_y(random_from(i, 8) + age);
            const float fade = glm::smoothstep(0.0f, 0.02f, age) * glm::smoothstep(0.0f, 0.1f, 1.0f - age);
            const glm::vec4 colour(paper_colours[i % paper_colours.size()], fade);
            lanterns.push_back({{place, 1.0f}, colour});
            if (age < 0.5f)
                lanterns.push_back({{place, -1.0f}, colour * glm::vec4(1.0f, 1.0f, 1.0f, 0.25f - 0.5f * age)});
        }
        shell.set_instances(lanterns, {4, 4}, GL_STREAM_DRAW);
    }

    void draw(const View& view) {
        view.use(program);
        shell.draw();
    }

private:
    struct Lantern {
        glm::vec4 place;   ///< of its mouth, and then 1, or -1 for its image in the pool
        glm::vec4 colour;  ///< and then how much of it is there
    };

    Mesh shell = make_lathed(by_quality(8, 20), by_quality(4, 12),
                             {{0.0f, 0.62f}, {0.17f, 0.57f}, {0.235f, 0.42f}, {0.2f, 0.2f}, {0.13f, 0.0f}});
    Program program;
};
