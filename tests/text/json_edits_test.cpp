#include "text/json_edits.hpp"

#include <gtest/gtest.h>

#include <set>

namespace foothold {
namespace {

struct Case {
    std::string before;
    std::string after;
};

std::string with_point_added(std::string text) {
    JsonText json(std::move(text));
    const NewJson point = object("", members_of(Point{3_px, 4.5_px}));
    json.apply(with_list_extended(json, json.root(), tall(list("blocks", {point}))));
    return json.text();
}

std::string without_numbers(std::string text, const std::set<double>& numbers) {
    JsonText json(std::move(text));
    json.apply(without(json, json.root(), [&](JsonValue item) { return numbers.contains(item.number()); }));
    return json.text();
}

TEST(JsonEdits, ANewItemIsWrittenLikeItsNeighbour) {
    const std::vector<Case> cases{
        {R"({"blocks":[{"x":1,"y":2}]})", R"({"blocks":[{"x":1,"y":2},{"x":3,"y":4.5}]})"},
        {R"({"blocks": [ { "y" : 2 , "x" : 1 } ]})",
         R"({"blocks": [ { "y" : 2 , "x" : 1 }, { "y" : 4.5 , "x" : 3 } ]})"},
        {"{\"blocks\": [\n\t{\"x\":   1, \"y\": 2}\n]}",
         "{\"blocks\": [\n\t{\"x\":   1, \"y\": 2},\n\t{\"x\": 3, \"y\": 4.5}\n]}"},
        {"{\"blocks\": [\r\n  {\"x\": 1},\r\n]}", "{\"blocks\": [\r\n  {\"x\": 1},\r\n  {\"x\": 3, \"y\": 4.5},\r\n]}"},
        {"{\"blocks\": [\r {\"x\": 1}\r]}", "{\"blocks\": [\r {\"x\": 1},\r {\"x\": 3, \"y\": 4.5}\r]}"},
        {"{\n \"blocks\": [\n  {\n   \"x\": 1\n  }\n ]\n}",
         "{\n \"blocks\": [\n  {\n   \"x\": 1\n  },\n  {\n   \"x\": 3,\n   \"y\": 4.5\n  }\n ]\n}"},
        {"{\"blocks\": [{\"x\": 0}\n  , {\"x\": 1}\n  ]}",
         "{\"blocks\": [{\"x\": 0}\n  , {\"x\": 1}\n  , {\"x\": 3, \"y\": 4.5}\n  ]}"},
    };
    for (const Case& one : cases) EXPECT_EQ(with_point_added(one.before), one.after);
}

TEST(JsonEdits, ARemarkStaysBesideItsItem) {
    EXPECT_EQ(with_point_added("{\"blocks\": [\n  {\"x\": 1} // floor, ]\n  // more to come\n]}"),
              "{\"blocks\": [\n  {\"x\": 1}, // floor, ]\n  {\"x\": 3, \"y\": 4.5}\n  // more to come\n]}");
    EXPECT_EQ(with_point_added("{\"blocks\": [\n  {\"x\": 1} /* a, */ , /* b\n */\n]}"),
              "{\"blocks\": [\n  {\"x\": 1} /* a, */ , /* b\n */\n  {\"x\": 3, \"y\": 4.5},\n]}");
}

TEST(JsonEdits, AnEmptyOrMissingListTakesTheStyleOfTheLevel) {
    const std::vector<Case> cases{
        {"{\n\t\"blocks\": []\n}", "{\n\t\"blocks\": [\n\t\t{\"x\": 3, \"y\": 4.5}\n\t]\n}"},
        {"{\n  \"blocks\": [ // none\n  ]\n}", "{\n  \"blocks\": [ // none\n    {\"x\": 3, \"y\": 4.5}\n  ]\n}"},
        {R"({"blocks":[]})", R"({"blocks":[{"x":3,"y":4.5}]})"},
        {"{\n  \"spawn\": { \"x\": 1 }, // here\n}",
         "{\n  \"spawn\": { \"x\": 1 }, // here\n  \"blocks\": [\n    { \"x\": 3, \"y\": 4.5 },\n  ],\n}"},
    };
    for (const Case& one : cases) EXPECT_EQ(with_point_added(one.before), one.after);
}

TEST(JsonEdits, OnlyTheValuesThatDifferAreRewritten) {
    JsonText json(R"({"x": 1e2, "note": 1, "y" : /* low */ 12.0, "id": "\u0061"})");
    json.apply(with_members(json, json.root(), {number("x", 100_px), number("y", 13_px), quoted("id", "a")}));
    EXPECT_EQ(json.text(), R"({"x": 1e2, "note": 1, "y" : /* low */ 13, "id": "\u0061"})");
}

TEST(JsonEdits, RemovingLeavesNoStrayCommaOrEmptyLine) {
    const std::vector<Case> cases{
        {"[1, 9, 2]", "[1, 2]"},
        {"[9, 1]", "[1]"},
        {"[ 1, 9, 9 ]", "[ 1 ]"},
        {"[9, 9]", "[]"},
        {"[1, 9,]", "[1,]"},
        {"[\n  1,\n  9,\n  2\n]", "[\n  1,\n  2\n]"},
        {"[\r\n  1,\r\n  9,\r\n  9\r\n]", "[\r\n  1\r\n]"},
        {"[\n  1,\n  9,\n]", "[\n  1,\n]"},
        {"[\n  9, 9,\n  1, 9,\n  2\n]", "[\n  1,\n  2\n]"},
        {"[1,\n 9]", "[1]"},
        {"[ 1\n, 9\n, 2\n, 9\n]", "[ 1\n, 2\n]"},
    };
    for (const Case& one : cases) EXPECT_EQ(without_numbers(one.before, {9}), one.after);
}

TEST(JsonEdits, RemovingKeepsEveryComment) {
    EXPECT_EQ(without_numbers("[\n  1, // one\n  // next\n  9 // nine\n]", {9}),
              "[\n  1 // one\n  // next\n  // nine\n]");
    EXPECT_EQ(without_numbers("[1, // one\n 9]", {9}), "[1 // one\n]");
    EXPECT_EQ(without_numbers("[9 /* , */, 1]", {9}), "[/* , */ 1]");
}

}  // namespace
}  // namespace foothold
