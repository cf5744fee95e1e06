#include "common/runner/flags.hpp"

#include <gtest/gtest.h>

#include "common/error.hpp"

namespace {

/// The value that a program's own setting of this name has after "--NAME 3".
int own_setting(const std::string& name) {
    int value = 0;
    Options options;
    options.add(name, value, {0, 9}, "A program's own");
    std::string program = "mine", flag = "--" + name, three = "3";
    std::array arguments{program.data(), flag.data(), three.data()};
    RunFlags flags;
    parse_flags(3, arguments.data(), flags, options);
    return value;
}

TEST(Flags, ASettingMayTakeTheNameOfOneThatItsProgramCanDoWithout) {
    for (const char* name : {"quality", "record", "mouse-drag"}) EXPECT_EQ(own_setting(name), 3) << name;
}

TEST(Flags, ASettingNamedAfterAnyOtherIsRefused) {
    try {
        own_setting("size");
        FAIL();
    } catch (const Error& error) {
        EXPECT_STREQ(error.what(), "every program has --size already; give your setting another name");
    }
}

}  // namespace
