#include "common/runner/events.hpp"

#include <gtest/gtest.h>

namespace {

struct Hand : testing::Test {
    void move_to(int x, int y) {
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
        tracker.handle(event, frame, false);
    }

    void button(SDL_EventType type, int x, int y) {
        SDL_Event event{};
        event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
        tracker.handle(event, frame, false);
    }

    Frame frame;
    InputTracker tracker{false};
};

TEST_F(Hand, AClickIsWhereItWasMadeThoughTheMouseHasMovedOn) {
    button(SDL_MOUSEBUTTONDOWN, 10, 20);
    button(SDL_MOUSEBUTTONUP, 10, 20);
    move_to(300, 400);

    const Input input = tracker.take(false);
    EXPECT_TRUE(input.clicked);
    EXPECT_EQ(input.mouse, glm::vec2(10, 20));
    EXPECT_EQ(tracker.take(false).mouse, glm::vec2(300, 400));
}

TEST_F(Hand, ADragWithinOneFrameLeadsBackToWhereItBegan) {
    button(SDL_MOUSEBUTTONDOWN, 10, 20);
    move_to(50, 60);
    button(SDL_MOUSEBUTTONUP, 50, 60);
    move_to(300, 400);

    const Input input = tracker.take(false);
    EXPECT_TRUE(input.went_down);
    EXPECT_EQ(input.mouse - input.drag, glm::vec2(10, 20));
}

TEST_F(Hand, AButtonThatIsDownAgainIsFollowed) {
    button(SDL_MOUSEBUTTONDOWN, 10, 20);
    button(SDL_MOUSEBUTTONUP, 10, 20);
    button(SDL_MOUSEBUTTONDOWN, 300, 400);
    EXPECT_EQ(tracker.take(false).mouse, glm::vec2(300, 400));
}

}  // namespace
