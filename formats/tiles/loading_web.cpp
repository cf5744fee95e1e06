// A page has one thread and no files. The pyramid is downloaded from beside it, and each tile is made between frames.
#include <emscripten.h>

#include "common/error.hpp"
#include "formats/tiles/loading.hpp"

namespace formats {

Files pyramid_downloads(const std::string& name) {
    return {download_of("assets/tiles/" + name)};
}

std::string read_pyramid_file(const std::string& name) {
    const Files files = pyramid_downloads(name);
    have_arrived(files, true);
    if (files[0]->state != Download::State::here) throw Error(files[0]->name() + ": " + files[0]->fault);
    return files[0]->bytes;
}

std::future<std::any> in_background(std::function<std::any()> work, bool will_wait) {
    using Task = std::packaged_task<std::any()>;
    const auto finish = [](void* task) { (*std::unique_ptr<Task>(static_cast<Task*>(task)))(); };
    auto* task = new Task(std::move(work));
    std::future<std::any> answer = task->get_future();
    if (will_wait) {
        finish(task);
    } else {
        emscripten_async_call(finish, task, 0);
    }
    return answer;
}

}  // namespace formats
