#include "lessons/planet/stars.hpp"

#include <sstream>

#include "common/camera.hpp"
#include "common/files.hpp"

Stars::Stars() {
    std::istringstream table(read_file(find_data("assets/sky/stars.csv")));
    std::string header;
    std::getline(table, header);

    std::vector<glm::vec4> stars;
    glm::dvec2 degrees(0.0);
    double magnitude = 0.0;
    for (char comma = 0; table >> degrees.x >> comma >> degrees.y >> comma >> magnitude;) {
        stars.emplace_back(direction_from_degrees(degrees), magnitude);
    }
    points = Mesh(stars, {3, 1});
}

void Stars::draw(const glm::mat4& clip_from_sky, float pixel_ratio, bool linear) {
    program.use();
    program.set("clip_from_sky", clip_from_sky);
    program.set("pixel_ratio", pixel_ratio);
    program.set("linear", linear);
    // Keeping the brighter of a star and its background gives the same answer in sRGB as in linear light.
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    points.draw(GL_POINTS);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}
