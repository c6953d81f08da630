#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "text/diagnostic.hpp"

namespace foothold::testing_support {

/// What a reader says about `text`, each as `error: message` or `warning: message`.
template <typename Read>
std::vector<std::string> messages_of(const Read& read, std::string_view text) {
    Reporter reporter;
    read(text, reporter);
    std::vector<std::string> messages;
    for (const Diagnostic& diagnostic : reporter.diagnostics("test", text)) {
        messages.push_back(std::string(name_of(diagnostic.severity)) + ": " + diagnostic.message);
    }
    return messages;
}

/// A text with one slip, in which `@` marks where the message must point, and words that the message must have.
struct Slip {
    std::string marked_text;
    std::string_view words;
};

/// Expects exactly one message for each slip, so that follow-on messages fail the test as well.
template <typename Read>
void expect_one_message_each(const Read& read, Severity severity, const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) {
        SCOPED_TRACE(slip.marked_text);
        std::string text = slip.marked_text;
        const std::size_t mark = text.find('@');
        text.erase(mark, 1);
        Reporter reporter;
        read(text, reporter);
        const Diagnostics found = reporter.diagnostics("test", text);
        Reporter at_mark;
        at_mark.error(static_cast<std::uint32_t>(mark), "");
        const Diagnostic wanted = at_mark.diagnostics("test", text).front();

        EXPECT_THAT(messages_of(read, text), testing::ElementsAre(testing::HasSubstr(std::string(slip.words))));
        if (found.empty()) continue;
        EXPECT_EQ(found.front().severity, severity);
        EXPECT_EQ(std::pair(found.front().line, found.front().column), std::pair(wanted.line, wanted.column));
    }
}

}  // namespace foothold::testing_support
