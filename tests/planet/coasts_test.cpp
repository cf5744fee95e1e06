#include "lessons/planet/coasts.hpp"

#include <glm/glm.hpp>
#include <gtest/gtest.h>

#include "common/error.hpp"

namespace {

float degrees_to_nearest(const std::vector<Outline>& outlines, glm::vec2 place) {
    float nearest = 360.0f;
    for (const Outline& outline : outlines) {
        for (const glm::vec2 point : outline) nearest = std::min(nearest, glm::distance(point, place));
    }
    return nearest;
}

}  // namespace

TEST(Coasts, PassKnownCapesAndMissTheInterior) {
    const std::vector<Outline> coasts = read_coasts();
    EXPECT_LT(degrees_to_nearest(coasts, {20.0f, -34.83f}), 0.2f);    // Cape Agulhas
    EXPECT_LT(degrees_to_nearest(coasts, {142.53f, -10.69f}), 0.2f);  // Cape York
    EXPECT_GT(degrees_to_nearest(coasts, {25.0f, 22.0f}), 5.0f);      // where Egypt, Libya and Sudan meet
    EXPECT_LT(degrees_to_nearest(read_borders(), {25.0f, 22.0f}), 0.2f);
}

TEST(Coasts, NeitherCrossNorFollowTheDateLine) {
    for (const Outline& outline : read_coasts()) {
        for (std::size_t i = 1; i < outline.size(); ++i) {
            ASSERT_LT(std::abs(outline[i].x - outline[i - 1].x), 180.0f);
            ASSERT_LT(std::abs(outline[i].x + outline[i - 1].x), 360.0f);
        }
    }
}

TEST(Coasts, RefuseOtherJson) {
    const Path path = Path(testing::TempDir()) / "coasts_test.json";
    for (const char* text : {"[[1, 2, 3]]", "{\"type\": \"Topology\"}", "[[1, 2"}) {
        write_file(path, text);
        EXPECT_THROW(read_outlines(path), Error) << text;
    }
}
