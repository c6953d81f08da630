#include "sim/key_script.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

TEST(KeyScript, IsWrittenAsItIsRead) {
    EXPECT_EQ(to_string(script_from("30 60R 12RJ 1LUDX")), "30 60R 12RJ 1LUDX");
    EXPECT_EQ(script_from("30 60R").ticks(), 90);
}

TEST(KeyScript, AcceptsTheWaysThatPeopleTypeIt) {
    EXPECT_EQ(script_from(" 30,\r\n\t20r 40R 0L 12jr "), script_from("30 60R 12RJ"));
}

TEST(KeyScript, NamesTheRunAtFault) {
    const auto message = [](std::string_view text) { return std::get<KeyScriptError>(parse_key_script(text)).message; };
    EXPECT_TRUE(message("30 R").starts_with("run 2, `R`, must start with a count"));
    EXPECT_TRUE(message("30Q").starts_with("run 1, `30Q`, may hold only"));
    EXPECT_TRUE(message("-5R").starts_with("run 1"));
    EXPECT_TRUE(message("99999999999R").ends_with("limit of 1,000,000,000 ticks"));
    EXPECT_TRUE(message("600000000 600000000R").starts_with("run 2"));
    EXPECT_TRUE(message("1,000R").starts_with("run 1, `1`, may be one count or two"));
    EXPECT_EQ(std::get<KeyScriptError>(parse_key_script("30  6Q")).offset, 4);
}

}  // namespace
}  // namespace foothold::testing_support
