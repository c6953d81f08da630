#include <gtest/gtest.h>

#include "support/messages.hpp"
#include "text/characters.hpp"
#include "text/json_document.hpp"
#include "text/json_leniency.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void parse(std::string_view text, Reporter& reporter) { parse_json(text, reporter); }

Diagnostic error_at(std::string_view text, std::size_t offset) {
    Reporter reporter;
    reporter.error(static_cast<std::uint32_t>(offset), "wrong");
    return reporter.diagnostics("a.json", text).front();
}

TEST(Json, KnowsTheSpanOfEveryValue) {
    constexpr std::string_view text = R"({ /* "x": [ */ "a\"": -1.5e+2, // },
        "b": [true, null, "// ,]",], "c": {"d": 0,},})";
    Reporter reporter;
    const JsonDocument document = parse_json(text, reporter);
    const auto spelling = [&](JsonValue value) {
        return text.substr(value.offset(), value.end_offset() - value.offset());
    };
    const JsonValue root = *document.root();
    EXPECT_EQ(reporter.error_count(), 0U);
    EXPECT_EQ(root.size(), 3U);
    EXPECT_EQ(root.find("a\"")->number(), -150);
    EXPECT_EQ(spelling(*root.find("a\"")), "-1.5e+2");
    EXPECT_EQ(spelling(*root.find("b")), R"([true, null, "// ,]",])");
    EXPECT_EQ(root.find("c")->key_offset(), text.find("\"c\""));
}

TEST(Json, StreamsOnlyTheListAtItsPath) {
    std::vector<double> taken;
    const JsonStream stream{{"a", "b"}, [&](JsonValue item, std::size_t /*index*/) {
                                taken.push_back(item.number());
                                return true;
                            }};
    Reporter reporter;
    const JsonDocument document = parse_json(R"({"b": [9], "a": {"b": [1, 2], "c": 3}})", reporter, {stream});
    EXPECT_THAT(taken, ElementsAre(1, 2));
    EXPECT_EQ(document.root()->find("a")->find("c")->number(), 3);
}

TEST(Json, SkimsToAnItemOfOneListOnly) {
    constexpr std::string_view text =
        R"({"a": [1, 2, 3], "c": {"b": [4, 5, 6]}, "b": [{"x": ",", "y": 7}, /* , */ 8, 9,]})";
    EXPECT_EQ(skim_to_item(text, "b", 2), text.find('9'));
    EXPECT_EQ(skim_to_item(text, "b", 3), std::nullopt);
}

TEST(Json, NestsSixtyFourDeepAndNoMore) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_THAT(messages_of(parse, nested(64)), IsEmpty());
    EXPECT_THAT(messages_of(parse, nested(65)), ElementsAre(HasSubstr("limit of 64")));
    EXPECT_THAT(messages_of(parse, nested(100'000)), ElementsAre(HasSubstr("limit of 64")));
}

TEST(SyntaxError, InANumberNamesItsKey) {
    expect_one_message_each(parse, Severity::error,
                            {
                                {R"({"x": @1,5, "y": 2})", "`1,5` is not a value for `x`; write decimals with a point"},
                                {R"({"x": @16px})", "`16px` is not a value for `x`; write a plain number"},
                                {R"({"x": @16 px})", "`16 px` is not a value for `x`"},
                                {R"({"x": @016, "y": 2})", "`016` is not a value for `x`"},
                                {R"({"x": @1.5.2})", "`1.5.2` is not a value for `x`"},
                                {R"({"x": @.5})", "`.5` is not a value for `x`"},
                                {R"({"x": @2 * 8})", "no arithmetic"},
                                {R"({"x": @16-4})", "no arithmetic"},
                                {R"({"x": @1/2})", "no arithmetic"},
                                {R"({"x": @NaN})", "finite"},
                                {R"({"x": @1e999})", "`1e999` for `x` is too large"},
                                {R"({"x": @−4})", "typographic dash"},
                                {R"({"x": @, "y": 2})", "`x` has no value"},
                                {R"({"x": @True})", "small letters"},
                            });
}

TEST(SyntaxError, InPunctuationIsShownWhereTheMendGoes) {
    expect_one_message_each(parse, Severity::error,
                            {
                                {"{\"x\": 1@\n \"y\": 2}", "a comma is missing"},
                                {"[1@ 2]", "a comma is missing"},
                                {"[{}@ // note\n {}]", "a comma is missing"},
                                {"[1,@,2]", "one comma too many"},
                                {R"({"x": 1@; "y": 2})", "expected `,` or `}`"},
                                {R"({"x"@ = 1})", "expected `:` after the key `x`"},
                                {R"({@x: 1})", "a key in double quotes"},
                                {"/*\n*/[{\"x\": 1,\n @{}]", "close the `{` on line 2"},
                                {"{\"a\": [1,\n @\"b\": 2}", "close the `[` on line 1"},
                                {"{\r\"a\": [1\r@}", "does not match the `[` on line 2"},
                                {"{\n  \"a\": {\"x\": 1,\n  \"b\": 2\n}@\n", "the `{` on line 2 is never closed"},
                                {R"({"a": [1@)", "the `[` on line 1 is never closed"},
                                {R"({"a": 1}@, "b": 2})", "closes too soon"},
                            });
}

TEST(SyntaxError, FromOtherToolsIsRecognised) {
    expect_one_message_each(parse, Severity::error,
                            {
                                {"{@“a”: 1}", "straight double quotes"},
                                {"{@'a': 1}", "straight double quotes"},
                                {R"({@"a: 1, "b": 2})", "no closing quote"},
                                {"{\"a\": \"b”,@\n}", "curly quote"},
                                {R"({"a": "the @"big" one"})", "for a quote inside"},
                                {"{\"a\": \"caf@\xE9\"}", "not UTF-8"},
                                {R"({"a": "C:\@games"})", "backslash"},
                                {"{@\u00A0}", "U+00A0"},
                                {"{@# note\n}", "a comment starts with"},
                                {"{@/* note }", "never closed"},
                                {"{\n@<<<<<<< HEAD\n}", "merge"},
                                {"@```json\n{}\n```", "Markdown"},
                                {"@const level = {}", "should start with `{`"},
                                {std::string("{}@\0", 4), "NUL"},
                                {"@ // nothing\n", "empty"},
                            });
}

TEST(SyntaxError, EndsEveryHalfWrittenFile) {
    constexpr std::string_view whole = R"({"a": [1.5e1, -2, true, null], /* b */ "é\n\u00e9": {"c": "d"}})";
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THAT(messages_of(parse, whole.substr(0, size)), ElementsAre(HasSubstr("error: "))) << size;
    }
}

TEST(Encoding, EveryKindReadsBackAsTheSameText) {
    const std::string text = "{\"é😀\"}\r\n";
    for (const Encoding encoding :
         {Encoding::utf8, Encoding::utf8_with_mark, Encoding::utf16_little_endian, Encoding::utf16_big_endian}) {
        EXPECT_EQ(encoding_of(encode_text(text, encoding)), encoding);
        EXPECT_EQ(decode_text(encode_text(text, encoding)), text);
    }
    EXPECT_EQ(decode_text(std::string("\xFE\xFF\x00\xE9\xD8\x3D\xDE\x00", 8)), "é😀");
    EXPECT_EQ(decode_text(std::string("\xFF\xFE\x3D\xD8\x41\x00\x42", 7)), "\uFFFDA\uFFFD");
}

TEST(Diagnostic, CountsLinesWithAnyEndAndColumnsInCharacters) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const std::string text = std::string("a").append(end).append(end).append("é😀\t!");
        const Diagnostic diagnostic = error_at(text, text.find('!'));
        EXPECT_EQ(diagnostic.line, 3U);
        EXPECT_EQ(diagnostic.column, 4U);
    }
}

TEST(Diagnostic, ShowsTheLineWithACaretAndNoControlCharacters) {
    EXPECT_EQ(format_diagnostic(error_at("a\né\x1b!\nb", 5)),
              "a.json:2:3: error: wrong\n"
              "    2 | é\\u001b!\n"
              "      |        ^\n");
}

TEST(Diagnostic, ShowsOnlyThePartOfALongLineThatMatters) {
    const Diagnostic diagnostic = error_at(std::string(5000, 'a') + '!' + std::string(5000, 'b'), 5000);
    EXPECT_EQ(diagnostic.column, 5001U);
    EXPECT_LT(diagnostic.excerpt.size(), 200U);
    EXPECT_EQ(diagnostic.excerpt.at(diagnostic.caret), '!');
}

TEST(Diagnostic, AFloodOfWarningsHidesNoError) {
    Reporter reporter;
    for (int count = 0; count < 1500; ++count) reporter.warning(0, "odd");
    reporter.error(0, "wrong");
    const Diagnostics diagnostics = reporter.diagnostics("a.json", "");
    EXPECT_TRUE(has_errors(diagnostics));
    EXPECT_EQ(diagnostics.back().message, "500 more messages are not shown");
}

}  // namespace
}  // namespace foothold::testing_support
