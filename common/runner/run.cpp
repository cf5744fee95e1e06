// The start and the end of a lesson's run.
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <iostream>

#include "common/runner/diagnostics.hpp"
#include "common/runner/interrupts.hpp"
#include "common/runner/loop.hpp"
#include "common/runner/nan_guard.hpp"
#include "common/runner/screenshot.hpp"

namespace {

void say_out_of_memory() {
    std::cerr << "error: out of memory; try a smaller file or --size" << std::endl;
}

/// The JSON library needs memory to free a tree, and no catch sees what a destructor throws.
void explain_running_out_in_a_destructor() {
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            say_out_of_memory();
            std::_Exit(1);
        } catch (...) {
            usual();
        }
        usual();
    });
}

}  // namespace

Loop::Loop(RunFlags run_flags, Options lesson_options, const LessonMaker& make)
    : flags(std::move(run_flags)), options(std::move(lesson_options)) {
    if (!flags.record.empty()) recorder.emplace(flags, window.drawable_size());
    if (!window.has_display && !flags.frames) flags.frames = recorder ? 300 : flags.headless ? 1 : 60;
    if (!window.has_display && !flags.headless && !recorder) {
        if (flags.screenshot.empty()) flags.screenshot = unused_screenshot_path(flags.program_name);
        std::cerr << "There is no display, so frame " << *flags.frames << " goes to " << to_text(flags.screenshot)
                  << std::endl;
    }
    for (const Setting& setting : options.settings) {
        if (flags.frames && !setting.given && !setting.repeatable_value.empty()) setting.read(setting.repeatable_value);
    }
    install_diagnostics();
    lesson = make();
    lesson->load_shaders();
    if (!flags.frames) (flags.report ? std::cerr : std::cout) << controls_text(options) << std::flush;
}

int Loop::finish() {
    stop_on_nan();
    if (recorder) recorder->save();
    if (flags.report) {
        Report report;
        report.set("renderer", context.renderer);
        report.set("quality", by_quality("low", "high"));
        report.set("draw_calls", gl_tally.draw_calls);
        report.set("gl_objects/made", gl_tally.objects_made);
        report.set("gl_objects/alive", gl_tally.objects_made - gl_tally.objects_deleted);
        clock.report(report);
        lesson->report(report);
        if (!(std::cout << report.json() << std::endl)) {
            throw Error(std::string("cannot write the report: ") + std::strerror(errno));
        }
    }
    return gl_tally.errors == 0 ? 0 : 1;
}

int run_lesson(int argc, char** argv, const std::function<void(Options&)>& describe, const LessonMaker& make) {
    catch_interrupts();
    explain_running_out_in_a_destructor();
    int status = 2;  // for a bad command line
    try {
        RunFlags flags;
        Options options;
        describe(options);
        adapt_to_platform(flags, options);
        if (!parse_flags(argc, argv, flags, options)) return 0;
        status = 1;  // NOLINT(clang-analyzer-deadcode.DeadStores): it is read after a throw
        status = drive(std::make_unique<Loop>(std::move(flags), std::move(options), make));
    } catch (const std::bad_alloc&) {
        say_out_of_memory();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << std::endl;
    }
    exit_if_interrupted();
    return status;
}
