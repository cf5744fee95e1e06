// 01 Clear screen: a window, an OpenGL context, and one colour.
// Every later lesson starts its frame with these two calls.
#include "common/lesson.hpp"

class ClearScreen : public Lesson {
public:
    void draw(const Frame&) override {
        glClearColor(0.10f, 0.30f, 0.55f, 1.0f);  // red, green, blue and alpha, each from 0 to 1
        glClear(GL_COLOR_BUFFER_BIT);
    }
};

int main(int argc, char** argv) {
    return run<ClearScreen>(argc, argv);
}
