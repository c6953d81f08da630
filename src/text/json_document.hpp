#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.hpp"

namespace foothold {

enum class JsonKind : std::uint8_t { null, boolean, number, text, list, object };

class JsonValue;

/// Parsed JSON that remembers where each value stands in the text.
/// The values lie in one array in the order of the text, each followed by its contents.
struct JsonDocument {
    struct Slice {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };
    struct Node {
        double number = 0;
        /// Parts of `strings`.
        Slice key;
        Slice text;
        // Byte offsets in the source.
        std::uint32_t key_begin = 0;
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        /// How many nodes this value takes, with its contents.
        std::uint32_t extent = 1;
        std::uint32_t size = 0;
        JsonKind kind = JsonKind::null;
        bool complete = true;
    };

    std::vector<Node> nodes;
    std::string strings;

    /// Nothing if not even the start of a value could be read.
    [[nodiscard]] std::optional<JsonValue> root() const;
};

/// A view of one value in a document, which must outlive it and stay where it is.
class JsonValue {
public:
    JsonValue(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

    [[nodiscard]] JsonKind kind() const { return node().kind; }
    [[nodiscard]] bool is(JsonKind kind) const { return node().kind == kind; }
    // Zero, false or empty for a value of another kind.
    [[nodiscard]] double number() const { return is(JsonKind::number) ? node().number : 0; }
    [[nodiscard]] bool boolean() const { return is(JsonKind::boolean) && node().number != 0; }
    [[nodiscard]] std::string_view text() const { return view(node().text); }
    /// Empty unless this is a member of an object.
    [[nodiscard]] std::string_view key() const { return view(node().key); }

    // Its span in the source, in bytes. A member starts earlier, at its key.
    [[nodiscard]] std::uint32_t offset() const { return node().begin; }
    [[nodiscard]] std::uint32_t end_offset() const { return node().end; }
    [[nodiscard]] std::uint32_t key_offset() const { return node().key_begin; }
    /// False if reading stopped inside it, so that what it lacks is no further fault.
    [[nodiscard]] bool complete() const { return node().complete; }

    /// How many items or members it has. Those handed to a `JsonStream` count, but cannot be iterated.
    [[nodiscard]] std::size_t size() const { return node().size; }
    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const {
        for (const JsonValue member : *this) {
            if (member.key() == key) return member;
        }
        return std::nullopt;
    }

    class Iterator {
    public:
        Iterator(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}
        JsonValue operator*() const { return {*document_, index_}; }
        Iterator& operator++() {
            index_ += document_->nodes[index_].extent;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonDocument* document_;
        std::uint32_t index_;
    };
    [[nodiscard]] Iterator begin() const { return {*document_, index_ + 1}; }
    [[nodiscard]] Iterator end() const { return {*document_, index_ + node().extent}; }

private:
    [[nodiscard]] const JsonDocument::Node& node() const { return document_->nodes[index_]; }
    [[nodiscard]] std::string_view view(JsonDocument::Slice slice) const {
        return std::string_view(document_->strings).substr(slice.start, slice.size);
    }

    const JsonDocument* document_;
    std::uint32_t index_;
};

inline std::optional<JsonValue> JsonDocument::root() const {
    return nodes.empty() ? std::nullopt : std::optional(JsonValue(*this, 0));
}

/// Takes the items of a long list one at a time, so that they are never all in memory.
struct JsonStream {
    /// The keys that lead from the root to the list.
    std::vector<std::string_view> path;
    /// Returns false to stop reading, having reported why.
    std::function<bool(JsonValue item, std::size_t index)> take;
};

/// Reads JSON with comments and trailing commas. After a syntax error, which is reported, the document holds what
/// came before it.
JsonDocument parse_json(std::string_view text, Reporter& reporter, const std::vector<JsonStream>& streams = {});

/// `text` as a JSON string, with its quotes.
std::string json_string(std::string_view text);

}  // namespace foothold
