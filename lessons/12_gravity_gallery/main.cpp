// 12 Gravity gallery: framed photographs that fall off the wall, to be dragged and thrown.
// Box2D moves rectangles in a plane; OpenGL draws a slab wherever each one is.
#include "common/lesson.hpp"
#include "lessons/12_gravity_gallery/accelerometer.hpp"
#include "lessons/12_gravity_gallery/gravity.hpp"
#include "lessons/12_gravity_gallery/handling.hpp"
#include "lessons/12_gravity_gallery/painter.hpp"

struct Settings {
    Path pictures;
    std::string title = "GRAVITY GALLERY";
    glm::dvec2 gravity{0.0, -9.81};
    double hang = 2.0;
    float border = 0.15f;
    bool outlines = false;

    void describe(Options& options) {
        options.add("pictures", pictures, "A folder of your own pictures");
        options.add("title", title, "The words on the sign");
        options.add("gravity", gravity, {"X,Y", {-50, 50}, {-50, 50}}, "Metres per second squared, rightwards and up");
        options.add("hang", hang, {0, 86400}, "Seconds before the pictures begin to fall").slider({0, 20});
        options.add("border", border, {0, 0.4}, "The width of the frames and mounts");
        options.add("outlines", outlines, "Draw the shapes that Box2D collides");
        options.control("Drag", "lift and throw a picture, or pull the sign");
        options.control("Arrow keys", "turn gravity");
        options.control("R", "hang the pictures again");
        options.control("O", "show Box2D's outlines");
        options.control("Drop a file", "add a picture, or show a folder");
    }
};

class GravityGallery : public Lesson {
public:
    explicit GravityGallery(Settings& chosen)
        : settings(chosen),
          painter(settings.title),
          album(settings.pictures.empty() ? shipped_album() : formats::Album::at(settings.pictures)) {
        show(album.next());
        while (context.repeatable && album.loading()) show(album.next());
    }

    void load_shaders() override { painter.load_shaders(); }

    void open(const Path& path) override {
        if (std::filesystem::is_directory(path)) {
            formats::Album opened = formats::Album::at(path);
            const std::vector<formats::Picture> first = opened.next();  // if it throws, the old pictures stay
            album = std::move(opened);
            photographs = {};
            show(first);
        } else {
            show({album.add(path)});
        }
    }

    void update(const Frame& frame) override {
        if (album.loading()) show(album.next());
        if (frame.input.pressed("O")) settings.outlines = !settings.outlines;
        if (!exhibition || frame.input.pressed("R") || frame.aspect() != hung.aspect ||
            settings.border != hung.border) {
            hang_everything(frame);
        }
        set_gravity(exhibition->physics, gravity(frame.input));
        follow_mouse(exhibition->physics, frame);
        exhibition->advance_to(frame.time - hung.seconds, settings.hang);
    }

    void draw(const Frame& frame) override { painter.draw(frame, photographs.on(exhibition->pictures), sign); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.outlines) draw_outlines(exhibition->physics, frame, overlay);
        if (!album.loading()) return;
        const glm::vec2 size = frame.size, bar_start(0.0f, size.y - 5.0f * frame.pixel_ratio);
        const glm::vec4 gold(0.96f, 0.82f, 0.51f, 1.0f);
        overlay.rectangle(bar_start, {album.progress() * size.x, size.y}, gold, gold);
        overlay.text({0.5f * size.x, bar_start.y}, album.progress_text(), glm::vec4(1.0f), {0.5f, 1.5f}, 1.5f);
    }

    void add_rows(Panel& panel) override {
        if (panel.button("Hang again")) hung.aspect = 0.0f;
        if (album.skipped.empty()) return;
        panel.text("Skipped, as not pictures:");
        for (const Path& file : album.skipped) panel.text("  " + to_text(file.filename()));
    }

    bool busy() const override { return album.loading(); }

    void report(Report& report) const override {
        report.set("skipped", album.skipped.size());
        for (std::size_t i = 0; i < exhibition->pictures.size(); ++i) {
            report_slab(report, "pictures/" + std::to_string(i), exhibition->pictures[i]);
        }
        report_slab(report, "sign", sign.slab);
    }

private:
    void show(const std::vector<formats::Picture>& pictures) {
        photographs.add(pictures);
        exhibition.reset();
    }

    void hang_everything(const Frame& frame) {
        // The first hanging counts from time zero, so that --start shows a later moment of it.
        hung = {hung.seconds < 0.0 ? 0.0 : frame.time, frame.aspect(), settings.border};
        exhibition = std::make_unique<Exhibition>(Stage(frame).room(), photographs.aspects, settings.border);
        sign = hang_sign(exhibition->physics, painter.lettering.board_aspect());
    }

    glm::vec2 gravity(const Input& input) {
        const auto on = [&](const char* key) { return input.held(key) || input.pressed(key) ? 1.0 : 0.0; };
        const glm::dvec2 arrows(on("Right") - on("Left"), on("Up") - on("Down"));
        if (arrows != glm::dvec2(0.0)) return settings.gravity = 9.81 * glm::normalize(arrows);
        const auto reading = context.repeatable ? std::nullopt : read_accelerometer();
        return reading ? reading->gravity() : glm::vec2(settings.gravity);
    }

    static void report_slab(Report& report, const std::string& key, const Slab& slab) {
        report.set(key + "/x", slab.box->shown.centre.x);
        report.set(key + "/y", slab.box->shown.centre.y);
        report.set(key + "/degrees", glm::degrees(slab.box->shown.radians));
    }

    Settings& settings;
    Painter painter;
    formats::Album album;
    Photographs photographs;
    Sign sign;
    std::unique_ptr<Exhibition> exhibition;
    struct {
        double seconds = -1.0;
        float aspect = 0.0f, border = 0.0f;
    } hung;  ///< when the exhibition was hung, and for what
};

int main(int argc, char** argv) {
    return run<GravityGallery, Settings>(argc, argv);
}
