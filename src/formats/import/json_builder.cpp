#include "formats/import/json_builder.hpp"

namespace foothold::importing {

void JsonBuilder::add_text(std::string_view key, std::string_view text) {
    JsonDocument::Node& node = add(key, JsonKind::text);
    node.text = store(text);
}

void JsonBuilder::open(std::string_view key, JsonKind kind) {
    add(key, kind);
    open_.push_back(document_.nodes.size() - 1);
}

void JsonBuilder::close() {
    document_.nodes[open_.back()].extent = static_cast<std::uint32_t>(document_.nodes.size() - open_.back());
    open_.pop_back();
}

JsonDocument::Node& JsonBuilder::add(std::string_view key, JsonKind kind) {
    if (!open_.empty()) ++document_.nodes[open_.back()].size;
    JsonDocument::Node& node = document_.nodes.emplace_back();
    node.kind = kind;
    node.key = store(key);
    node.key_begin = node.begin = node.end = offset_;
    return node;
}

JsonDocument::Slice JsonBuilder::store(std::string_view text) {
    const auto start = static_cast<std::uint32_t>(document_.strings.size());
    document_.strings += text;
    return {start, static_cast<std::uint32_t>(text.size())};
}

}  // namespace foothold::importing
