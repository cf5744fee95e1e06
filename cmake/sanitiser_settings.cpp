// Linked into every sanitised program, so that one run by hand behaves as it does under .ci/sanitise.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitisers chose these names

/// Status 1 is a lesson's own refusal, which tests expect, so a report needs another. Clang 14 sometimes misjudges the
/// thread-local storage of a library that is loaded late, as Mesa is, and then crashes in the search for leaks.
extern "C" const char* __asan_default_options() {
    return "exitcode=99:handle_abort=1:intercept_tls_get_addr=0";
}
extern "C" const char* __ubsan_default_options() {
    return "exitcode=99:print_stacktrace=1";
}

/// libdbus, which SDL opens with each window, leaks a kilobyte where no bus is running.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libdbus-1.so";
}
extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}

/// Mesa keeps some memory in its globals, which would look leaked once it was unloaded. So nothing is unloaded.
extern "C" int dlclose(void*) {
    return 0;
}

// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
