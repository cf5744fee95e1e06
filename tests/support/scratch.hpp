// For GoogleTest: a folder that tidies itself away, and a check on an Error's message.
#pragma once

#include <gtest/gtest.h>
#include <random>

#include "common/error.hpp"
#include "common/files.hpp"

struct Scratch {
    Path folder = std::filesystem::temp_directory_path() / to_path("课程 " + std::to_string(std::random_device()()));

    Scratch() { std::filesystem::create_directories(folder); }
    Scratch(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder); }

    Path write(const Path& name, std::string_view bytes) const {
        std::filesystem::create_directories((folder / name).parent_path());
        write_file(folder / name, bytes);
        return folder / name;
    }
};

template <class Action>
std::string error_from(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

#define EXPECT_ERROR(statement, words) EXPECT_PRED_FORMAT2(testing::IsSubstring, words, error_from([&] { statement; }))
