#pragma once

#include "formats/json_document.hpp"

namespace foothold::importing {

/// Makes a JSON document out of something that was never JSON, so that the readers of JSON serve for it too.
/// Items of a list have an empty key.
class JsonBuilder {
public:
    /// The place in the source that the values added from now on point to.
    void point_at(std::uint32_t offset) { offset_ = offset; }

    void add_text(std::string_view key, std::string_view text);
    void add_number(std::string_view key, double number) { add(key, JsonKind::number).number = number; }
    void add_boolean(std::string_view key, bool value) { add(key, JsonKind::boolean).number = value ? 1 : 0; }
    /// Begins a list or an object, which takes all that is added until `close`.
    void open(std::string_view key, JsonKind kind);
    void close();

    JsonDocument finish() { return std::move(document_); }

private:
    JsonDocument::Node& add(std::string_view key, JsonKind kind);
    JsonDocument::Slice store(std::string_view text);

    JsonDocument document_;
    std::vector<std::size_t> open_;
    std::uint32_t offset_ = 0;
};

}  // namespace foothold::importing
