#include "common/runner/shader_outline.hpp"

#include <gtest/gtest.h>
#include <random>

namespace {

using Names = std::set<std::string>;

Names names(const ShaderOutline::Variables& variables) {
    Names found;
    for (const auto& variable : variables) found.insert(variable.first);
    return found;
}

TEST(ShaderOutline, AUniformIsKnownDownToItsMembersAndElements) {
    const ShaderOutline outline(R"(
        #define LAMPS 2
        const int taps = 3;
        struct Panel { highp vec3 centre, right; float weights[taps]; };
        uniform Panel panel, lamps[LAMPS];  // uniform float gone;
        uniform struct View { mat3 turn; } view;
        uniform vec2 size = vec2(1, 2), shift[taps + 1];
        layout(std140) uniform Block { float member; };
        void main() { float local; })");
    for (const char* name : {"panel.centre", "panel.right", "panel.weights", "lamps[1].weights[2]", "view.turn", "size",
                             "shift", "shift[3]"}) {
        EXPECT_TRUE(outline.may_have_uniform(name)) << name;
    }
    for (const char* name : {"panel.center", "panel", "lamps[2].right", "panel.weights[3]", "centre", "size.x", "gone",
                             "member", "Block", "local", "taps", ""}) {
        EXPECT_FALSE(outline.may_have_uniform(name)) << name;
    }
    EXPECT_TRUE(outline.uniforms.at("size").preset);
    EXPECT_FALSE(outline.uniforms.at("shift").preset);
}

TEST(ShaderOutline, OnlyGlobalsThatMainReachesAreUsed) {
    const ShaderOutline outline(R"(
        #define PASSED out
        #define WRITE(x) \
            by_macro = x
        layout(location = 0) in vec3 place;
        flat PASSED float called, uncalled, hidden, after, by_macro, maybe;
        void never() { uncalled = 1.0; }
        void helper(in float hidden, out float result) { called = hidden; }
        void main() {
            { float after = 1.0; }
            float hidden = place.uncalled;
            helper(hidden, after);
            WRITE(1.0);
        #if 0
            maybe = 1.0;
        #endif
        })");
    EXPECT_EQ(names(outline.inputs), Names{"place"});
    Names certain, possible;
    for (const std::string& name : names(outline.outputs)) {
        if (outline.certainly_used.contains(name)) certain.insert(name);
        if (outline.perhaps_used.contains(name)) possible.insert(name);
    }
    EXPECT_EQ(certain, (Names{"called", "after"}));
    EXPECT_EQ(possible, (Names{"called", "after", "by_macro", "maybe"}));
}

TEST(ShaderOutline, WhatMacrosMayHideIsGivenTheBenefitOfTheDoubt) {
    for (const char* text : {"#define KNOB(x) uniform float x;\nKNOB(gain)\nvoid main() {}",
                             "uniform float gain;\n#if A\nvoid main() {\n#else\nvoid main() {\n#endif\n}"}) {
        EXPECT_FALSE(ShaderOutline(text).understood);
        EXPECT_TRUE(ShaderOutline(text).may_have_uniform("gain"));
    }
}

TEST(ShaderOutline, AnyMixtureOfPiecesIsReadAndOnlyWhatItNamesIsFound) {
    const std::vector<std::string> pieces{"uniform ", "struct ", "a ", "b ", "{",  "}",        "(",   ")",  "[",
                                          "]",        ";",       ",",  "=",  "\n", "#define ", "#if", "/*", "\\"};
    std::mt19937 random(3);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (int i = 0; i < 14; ++i) text += pieces[random() % pieces.size()];
        const ShaderOutline outline(text + "\nvoid main() {}");
        EXPECT_EQ(outline.may_have_uniform("c[1].a"), !outline.understood) << text;
    }
}

}  // namespace
