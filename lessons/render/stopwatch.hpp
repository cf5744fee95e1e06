// Names each pass for a frame debugger, and asks the GPU how long it took. Step 19c builds this.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "common/gl.hpp"
#include "common/runner/panel.hpp"
#include "common/runner/report.hpp"

class Stopwatch {
public:
    /// Calls `draw`, which must not use the stopwatch itself: only one timer can run at once.
    void time(const std::string& name, const std::function<void()>& draw) {
        Pass& pass = pass_called(name);
        if (pass.waiting) collect(pass);
        const bool timed = !context.es && !pass.waiting, labelled = context.compute;
        if (labelled) glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name.c_str());
        if (timed) glBeginQuery(GL_TIME_ELAPSED, pass.query);
        draw();
        if (timed) glEndQuery(GL_TIME_ELAPSED);
        if (labelled) glPopDebugGroup();
        pass.waiting = pass.waiting || timed;
    }

    void add_rows(Panel& panel) const {
        if (context.es) return panel.text("Timing the passes needs desktop OpenGL");
        for (const Pass& pass : passes) {
            if (pass.microseconds) panel.text(pass.name + ": " + std::to_string(*pass.microseconds) + " microseconds");
        }
    }

    void report(Report& report) const {
        for (const Pass& pass : passes) {
            if (pass.microseconds) report.set("pass_microseconds/" + pass.name, *pass.microseconds);
        }
    }

private:
    struct Pass {
        std::string name;
        GlQuery query;
        bool waiting = false;                  ///< for the GPU's answer
        std::optional<GLuint64> microseconds;  ///< the latest answer
    };

    Pass& pass_called(const std::string& name) {
        const auto found = std::ranges::find(passes, name, &Pass::name);
        if (found != passes.end()) return *found;
        passes.push_back({name});
        if (!context.es) glGenQueries(1, passes.back().query.put());
        return passes.back();
    }

    /// Takes the answer if it is ready, and never waits for it.
    static void collect(Pass& pass) {
        GLuint ready = GL_FALSE;
        glGetQueryObjectuiv(pass.query, GL_QUERY_RESULT_AVAILABLE, &ready);
        if (ready == GL_FALSE) return;
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(pass.query, GL_QUERY_RESULT, &nanoseconds);
        pass.microseconds = nanoseconds / 1000;
        pass.waiting = false;
    }

    std::vector<Pass> passes;
};
