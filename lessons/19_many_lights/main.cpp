// 19 Many lights: a thousand fireflies and a sky full of lanterns, by deferred shading.
// The last step, with keys, and with files that can be dropped on the window.
#include "lessons/19_many_lights/festival.hpp"

struct SettingsWithKeys : Settings {
    void describe(Options& options) {
        Settings::describe(options);
        options.control("1 to 6", "show one of the buffers, or the light");
    }
};

class OpenFestival : public Festival {
public:
    using Festival::Festival;

    void update(const Frame& frame) override {
        Festival::update(frame);
        for (int i = 0; i < static_cast<int>(show_names.size()); ++i) {
            if (frame.input.pressed(std::to_string(i + 1))) settings.show = Show(i);
        }
    }

    void open(const Path& path) override {
        if (formats::looks_like_panorama(path)) {
            open_panorama(path);
        } else {
            const bool was_alone = alone();
            open_model(path, false);
            if (was_alone) settings.camera.pose() = Settings().camera.pose();
        }
        load_shaders();
    }
};

int main(int argc, char** argv) {
    return run<OpenFestival, SettingsWithKeys>(argc, argv);
}
