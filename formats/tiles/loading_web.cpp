// A page has one thread and no files. Downloads go on by themselves, into a file system in memory, and each tile is
// then made between two frames.
#include <emscripten.h>

#include "formats/tiles/loading.hpp"

namespace {

// clang-format off
/// A request that blocks can only return text, so ask for one character a byte.
EM_JS(void, download_now, (const char* url, const char* path), {
    const request = new XMLHttpRequest();
    request.open("GET", UTF8ToString(url), false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    try { request.send(); } catch (offline) { return; }
    if (request.status != 200) return;
    FS.writeFile(UTF8ToString(path), Uint8Array.from(request.responseText, letter => letter.charCodeAt(0)));
});
// clang-format on

/// Makes the folder that the file will go in, and returns the address that it will come from.
std::string prepare(const Path& file) {
    std::filesystem::create_directories(file.parent_path());
    return "assets" + file.string();  // beside the page
}

struct Job {
    std::packaged_task<std::any()> work;
    std::vector<Path> files;
    std::size_t awaited = 0;
};

/// A download that fails leaves no file, which the work then reports as it would natively.
void finish(void* pointer) {
    const std::unique_ptr<Job> job(static_cast<Job*>(pointer));
    job->work();
    std::error_code never_came;
    for (const Path& file : job->files) std::filesystem::remove(file, never_came);
}

void count_down(void* job) {
    if (--static_cast<Job*>(job)->awaited == 0) finish(job);
}

}  // namespace

namespace formats {

Path pyramid_folder() {
    return "/tiles";
}

void fetch_now(const Path& file) {
    if (!std::filesystem::exists(file)) download_now(prepare(file).c_str(), file.c_str());
}

std::future<std::any> in_background(const std::vector<Path>& files, std::function<std::any()> work, bool will_wait) {
    auto* job = new Job{std::packaged_task<std::any()>(std::move(work)), files, files.size()};  // finish deletes it
    std::future<std::any> answer = job->work.get_future();
    if (will_wait) {
        finish(job);  // the work fetches what it reads
    } else if (files.empty()) {
        emscripten_async_call(finish, job, 0);
    } else {
        for (const Path& file : files) {
            emscripten_async_wget2(
                prepare(file).c_str(), file.c_str(), "GET", "", job,
                [](unsigned, void* arrived, const char*) { count_down(arrived); },
                [](unsigned, void* failed, int) { count_down(failed); }, nullptr);
        }
    }
    return answer;
}

}  // namespace formats
