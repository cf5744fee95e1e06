#include "common/shader_source.hpp"

#include <SDL.h>

#include "tests/support/scratch.hpp"

namespace {

class Shaders : public testing::Test {
protected:
    Shaders() { SDL_setenv("COURSE_DATA", to_text(scratch.folder).c_str(), 1); }

    std::string expand(const std::string& text) {
        scratch.write("shaders/t/a.frag", text);
        const std::string whole = read_shader("t/a.frag").text;
        return whole.substr(whole.find('\n') + 1);
    }

    Scratch scratch;
};

TEST_F(Shaders, IncludesLookBesideTheFileFirstAndAreTakenOnce) {
    scratch.write("shaders/t/b.glsl", "#include \"a.frag\"\nbeside");
    scratch.write("shaders/include/b.glsl", "wrong");
    scratch.write("shaders/include/c.glsl", "#include \"d.glsl\"\nshared");
    scratch.write("shaders/include/d.glsl", "nested");
    scratch.write("shaders/t/d.glsl", "wrong");
    EXPECT_EQ(expand("#include \"b.glsl\"\n  # include\"c.glsl\"\n#include \"b.glsl\"\nmain"),
              "beside\nnested\nshared\nmain\n");
}

TEST_F(Shaders, AStepsIncludesLookInTheLessonsFolderBeforeTheSharedOne) {
    scratch.write("shaders/t/step/a.frag", "#include \"b.glsl\"\n#include \"c.glsl\"\n#include \"d.glsl\"");
    scratch.write("shaders/t/step/b.glsl", "beside");
    scratch.write("shaders/t/b.glsl", "wrong");
    scratch.write("shaders/t/c.glsl", "lesson");
    scratch.write("shaders/include/c.glsl", "wrong");
    scratch.write("shaders/include/d.glsl", "shared");
    EXPECT_TRUE(read_shader("t/step/a.frag").text.ends_with("\nbeside\nlesson\nshared\n"));
}

TEST_F(Shaders, CommentedIncludesAndPastedVersionLinesAreLeftOut) {
    EXPECT_EQ(expand("#version 460\n// #include \"no\"\n/*\n#include \"no\"\n*/x"), "\n \n\nx\n");
}

TEST_F(Shaders, EveryKindOfLineEndingWorks) {
    EXPECT_EQ(expand("a//\r\nb//\rc//\nd"), "a\nb\nc\nd\n");
}

TEST_F(Shaders, MistakesAreNamedByFileAndLine) {
    EXPECT_ERROR(expand("\n#include \"no.glsl\""), "a.frag:2: cannot find");
    EXPECT_ERROR(expand("\n\n#include <no.glsl>"), "a.frag:3: write this as");
    EXPECT_ERROR(expand("\n/* open"), "a.frag:2: this /* comment has no */");
    EXPECT_ERROR(expand(std::string("\xFF\xFEv\0o\0", 6)), "save it as UTF-8");
}

TEST_F(Shaders, AMissingFileListsThePlacesTried) {
    EXPECT_ERROR(read_shader("no.vert"), "Tried:\n  " + to_text(scratch.folder));
}

TEST_F(Shaders, EachVendorsLogIsTraced) {
    const ShaderSource source{"a.frag", "", {"a.frag:1", "b.glsl:7"}};
    for (const char* log : {"0:2(14): error: bad", "0(2) : error C1008: bad", "ERROR: 0:2: bad"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "\nb.glsl:7: ", source.explain(log));
    }
}

TEST_F(Shaders, PastedCharactersAreNamedUnlessTheyAreInComments) {
    for (const auto& [character, words] : {std::pair{"\xC2\xA0", "a no-break"},
                                           {"\xE2\x80\x8B", "an invisible"},
                                           {"\xE2\x88\x92", "a typographic minus"},
                                           {"\xE2\x80\x93", "a typographic minus"},
                                           {"\xCF\x80", "'\xCF\x80'"}}) {
        scratch.write("shaders/t/a.frag", std::string("// ") + character + "\nx =" + character + "1;");
        const std::string said = read_shader("t/a.frag").explain("");
        EXPECT_PRED_FORMAT2(testing::IsSubstring, std::string("a.frag:2: column 4 has ") + words, said);
        EXPECT_PRED_FORMAT2(testing::IsNotSubstring, "a.frag:1", said);
    }
    EXPECT_ERROR(expand("#include \xE2\x80\x9Cx.glsl\xE2\x80\x9D"), "column 10 has a curly quotation mark");
}

TEST_F(Shaders, AnyMixtureOfPiecesExpandsOrIsRefused) {
    const std::vector<std::string> pieces{"#",  "include", "\"", "a.frag", "/*", "*/",
                                          "//", "\n",      "\r", " ",      "\\", "\xFF"};
    std::mt19937 random(2);
    for (int trial = 0; trial < 500; ++trial) {
        std::string text;
        for (int i = 0; i < 12; ++i) text += pieces[random() % pieces.size()];
        scratch.write("shaders/t/a.frag", text);
        error_from([] {
            const ShaderSource source = read_shader("t/a.frag");
            EXPECT_EQ(std::count(source.text.begin(), source.text.end(), '\n'), std::ssize(source.origins));
        });
    }
}

}  // namespace
