#include "common/runner/flags.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "common/error.hpp"
#include "common/runner/controls.hpp"
#include "common/text.hpp"

namespace {

constexpr double longest_side = 8192;

/// A program can do without these, so a setting of its own may take the name.
constexpr std::array<std::string_view, 3> optional_flags{"quality", "record", "mouse-drag"};

void describe(RunFlags& flags, Options& options) {
    options.add("size", flags.size, "The size of the window or picture").form = "WxH";
    options.add("headless", flags.headless,
                "Draw with no display; one frame, or 300 to record, unless --frames is given");
    options.add("frames", flags.frames, {1, 1e7}, "Draw this many frames, 1/60 s apart, repeatably, then exit");
    options.add("start", flags.start_seconds, {0, 1e7}, "The time of the first frame, in seconds");
    options.add("mouse-drag", flags.mouse_drag, {"X,Y", {-100, 100}, {-100, 100}},
                "Drag from the middle by this many pixels in each frame, as a hand on the mouse would");
    options.choose("quality", flags.quality, {"low", "high", "auto"},
                   "Sample counts and sizes; auto is high on a GPU and low in software");
    options.add("screenshot", flags.screenshot, "Save the last frame, without the panel, as a PNG");
    options.add("record", flags.record, "Save every frame, 60 a second, as .mp4, .webm or .gif; it needs ffmpeg");
    options.add("report", flags.report, "Print timings and results as JSON at exit");
    options.add("gles", flags.gles, "Use OpenGL ES 3.0, as a browser does");
}

void add_flag(CLI::App& app, Setting& setting, const std::string& group) {
    const auto read = [&setting](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            try {
                setting.read(value);
            } catch (const Error& error) {
                throw Error("--" + setting.name + ": " + error.what());
            }
        }
        return setting.given = true;
    };
    CLI::Option* option = nullptr;
    if (setting.form.empty()) {
        const bool on = setting.write() == "true";
        option = app.add_flag_function(
            "--" + setting.name + ",!--no-" + setting.name,
            [read](std::int64_t count) { read({count > 0 ? "true" : "false"}); }, setting.help + (on ? " (on)" : ""));
    } else {
        const std::string usual = setting.write();
        option = app.add_option("--" + setting.name, read, setting.help + (usual.empty() ? "" : " (" + usual + ")"));
        option->type_name(setting.form);
    }
    using Policy = CLI::MultiOptionPolicy;
    option->group(group)->multi_option_policy(setting.repeats ? Policy::TakeAll : Policy::TakeLast);
}

/// Found out before drawing, so that a long run is not wasted.
void check_output_path(const std::string& flag, const Path& path, const std::vector<std::string>& extensions) {
    if (path.empty()) return;
    const auto problem = [&](const std::string& cause) { return Error(flag + " " + to_text(path) + ": " + cause); };
    std::error_code failure;
    if (path.has_parent_path() && !std::filesystem::is_directory(path.parent_path(), failure)) {
        throw problem("there is no folder " + to_text(path.parent_path()) + "; make it first");
    }
    if (std::filesystem::is_directory(path, failure)) throw problem("it is a folder; name a file");
    if (std::ranges::count(extensions, ending_of(path)) == 0) {
        std::string listed;
        for (const std::string& extension : extensions) listed += (listed.empty() ? "" : " or ") + extension;
        throw problem("the name must end in " + listed);
    }
}

}  // namespace

RunFlags::Size RunFlags::Size::parse(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) throw Error("'" + text + "' is not a width and a height, such as 1280x720");
    return {{parse_number(text.substr(0, cross), {1, longest_side}, true),
             parse_number(text.substr(cross + 1), {1, longest_side}, true)}};
}

std::string RunFlags::Size::text() const {
    return std::to_string(pixels.x) + "x" + std::to_string(pixels.y);
}

bool parse_flags(int argc, char** argv, RunFlags& flags, Options& options) {
    flags.program_name = to_text(to_path(argv[0]).stem());
    Options common;
    describe(flags, common);
    CLI::App app("A lesson of Point to Planet.", flags.program_name);
    app.get_formatter()->column_width(34);
    for (Setting& setting : common.settings) {
        if (std::ranges::count(options.settings, setting.name, &Setting::name) == 0) {
            add_flag(app, setting, "Options");
        } else if (std::ranges::count(optional_flags, setting.name) == 0) {
            throw Error("every program has --" + setting.name + " already; give your setting another name");
        }
    }
    for (Setting& setting : options.settings) add_flag(app, setting, "This lesson");
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        std::cout << app.help() << controls_text(options);
        return false;
    } catch (const CLI::ParseError& error) {
        throw Error(std::string(error.what()) + ". --help lists the flags");
    }
    check_output_path("--screenshot", flags.screenshot, {".png"});
    check_output_path("--record", flags.record, {".mp4", ".webm", ".gif"});
    return true;
}
