#pragma once

#include <utility>

#include "text/json_document.hpp"

namespace foothold {

/// Makes a JSON document out of what was never JSON. Items of a list have an empty key.
class JsonBuilder {
public:
    /// The place in the source that the values added from now on point to.
    void point_at(std::uint32_t offset) { offset_ = offset; }
    void add_text(std::string_view key, std::string_view text) { add(key, JsonKind::text).text = store(text); }
    void add_boolean(std::string_view key, bool value) { add(key, JsonKind::boolean).number = value ? 1 : 0; }
    JsonDocument finish() { return std::move(document_); }

    /// Begins a list or an object, which takes all that is added until `close`.
    void open(std::string_view key, JsonKind kind) {
        add(key, kind);
        open_.push_back(document_.nodes.size() - 1);
    }

    void close() {
        document_.nodes[open_.back()].extent = static_cast<std::uint32_t>(document_.nodes.size() - open_.back());
        open_.pop_back();
    }

private:
    JsonDocument::Node& add(std::string_view key, JsonKind kind) {
        if (!open_.empty()) ++document_.nodes[open_.back()].size;
        JsonDocument::Node& node = document_.nodes.emplace_back();
        node.kind = kind;
        node.key = store(key);
        node.key_begin = node.begin = node.end = offset_;
        return node;
    }

    JsonDocument::Slice store(std::string_view text) {
        const auto start = static_cast<std::uint32_t>(document_.strings.size());
        document_.strings += text;
        return {start, static_cast<std::uint32_t>(text.size())};
    }

    JsonDocument document_;
    std::vector<std::size_t> open_;
    std::uint32_t offset_ = 0;
};

}  // namespace foothold
