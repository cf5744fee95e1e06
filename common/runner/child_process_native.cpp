#include <array>
#include <fcntl.h>
#include <system_error>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/runner/child_process.hpp"

namespace {

Error start_error(int code, bool missing) {
    return Error{missing ? "it is not on the PATH. Install it with apt, brew or winget"
                         : std::system_category().message(code)};
}

}  // namespace

#ifdef _WIN32

#include <io.h>
#include <windows.h>

namespace {

/// Windows hands a program one line, which its C library splits. Backslashes are special only before a quote.
std::wstring in_quotes(const std::string& argument) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : to_path(argument).wstring()) {
        if (letter == L'"') text.append(backslashes + 1, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L"\" ";
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) {
    std::wstring line;
    for (const std::string& argument : arguments) line += in_quotes(argument);
    std::array<int, 2> ends{};
    if (_pipe(ends.data(), 1 << 20, _O_BINARY | _O_NOINHERIT) != 0) throw Error("there is no room for a pipe");
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = reinterpret_cast<HANDLE>(_get_osfhandle(ends[0]));
    start.hStdOutput = start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION child{};
    const bool started = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NEW_PROCESS_GROUP, nullptr,
                                        nullptr, &start, &child);
    const auto failure = static_cast<int>(GetLastError());
    _close(ends[0]);
    if (!started) {
        _close(ends[1]);
        throw start_error(failure, failure == ERROR_FILE_NOT_FOUND);
    }
    CloseHandle(child.hThread);
    process = reinterpret_cast<std::intptr_t>(child.hProcess);
    input = _fdopen(ends[1], "wb");
}

bool ChildProcess::wait() const {
    const auto handle = reinterpret_cast<HANDLE>(process);
    DWORD status = 1;
    WaitForSingleObject(handle, INFINITE);
    GetExitCodeProcess(handle, &status);
    CloseHandle(handle);
    return status == 0;
}

#else

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header

ChildProcess::ChildProcess(const std::vector<std::string>& arguments) {
    std::vector<char*> words(arguments.size() + 1, nullptr);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = const_cast<char*>(arguments[i].c_str());
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw start_error(errno, false);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, words[0], &files, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(ends[0]);
    if (failure != 0) {
        close(ends[1]);
        throw start_error(failure, failure == ENOENT);
    }
    process = child;
    input = fdopen(ends[1], "w");
}

bool ChildProcess::wait() const {
    int status = 0;
    return waitpid(static_cast<pid_t>(process), &status, 0) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

#endif
