#include "text/json_document.hpp"

#include <nlohmann/json.hpp>
#include <span>

#include "text/characters.hpp"
#include "text/json_leniency.hpp"
#include "text/json_syntax_errors.hpp"

namespace foothold {
namespace {

constexpr std::size_t max_nesting = 64;
constexpr std::size_t max_values_kept = 8'000'000;
/// A file with this many is not worth reading to its end.
constexpr std::size_t max_errors = 100'000;

/// Builds a document from nlohmann's SAX events. They carry no position, so a cursor follows them through the text.
class DocumentBuilder {
public:
    DocumentBuilder(std::string_view text, Reporter& reporter, const std::vector<JsonStream>& streams)
        : text_(text), reporter_(reporter), streams_(streams) {}

    bool null() { return add_scalar(JsonKind::null); }
    bool boolean(bool value) { return add_scalar(JsonKind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add_scalar(JsonKind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add_scalar(JsonKind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*spelling*/) { return add_scalar(JsonKind::number, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool string(const std::string& value) {
        if (!is_key_in_list()) return add_scalar(JsonKind::text, 0, value);
        report_syntax_error(cursor_, "");
        return false;
    }

    bool key(const std::string& name) {
        key_begin_ = pass_token();
        key_ = store(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
        report_syntax_error(position - 1, error.what());
        return false;
    }

    JsonDocument finish(bool parsed) {
        // The parser takes a NUL for the end of the text.
        if (parsed && text_.find('\0', cursor_) != std::string_view::npos) report_syntax_error(cursor_, "");
        while (!open_.empty()) {
            document_.nodes[open_.back().node].complete = false;
            seal();
            if (!open_.empty() && open_.back().stream != nullptr) complete_value();
        }
        return std::move(document_);
    }

private:
    struct OpenValue {
        std::uint32_t node;
        std::size_t strings_before_contents;
        const JsonStream* stream;
    };

    /// Moves the cursor over the token that the parser has just accepted, and returns where it began.
    std::uint32_t pass_token() {
        const auto in_word = [](char symbol) { return symbol > ' ' && symbol != ',' && symbol != ':'; };
        while (!in_word(text_[cursor_])) ++cursor_;
        last_token_ = cursor_;
        switch (text_[cursor_]) {
            case '"': cursor_ = end_of_string(text_, cursor_); break;
            case 't':
            case 'n': cursor_ += 4; break;
            case 'f': cursor_ += 5; break;
            default: cursor_ = std::max(cursor_ + 1, end_of_number(text_, cursor_));
        }
        return static_cast<std::uint32_t>(last_token_);
    }

    /// The parser would take it for an item, which would then be blamed for being text.
    [[nodiscard]] bool is_key_in_list() const {
        if (open_.empty() || key_) return false;
        const std::size_t next = text_.find_first_not_of(" \t", end_of_string(text_, text_.find('"', cursor_)));
        return next != std::string_view::npos && text_[next] == ':';
    }

    JsonDocument::Slice store(std::string_view text) {
        const auto start = static_cast<std::uint32_t>(document_.strings.size());
        document_.strings += text;
        return {start, static_cast<std::uint32_t>(text.size())};
    }

    JsonDocument::Node& add_node(JsonKind kind) {
        JsonDocument::Node& node = document_.nodes.emplace_back();
        node.kind = kind;
        node.begin = pass_token();
        node.end = static_cast<std::uint32_t>(cursor_);
        node.key_begin = key_ ? key_begin_ : node.begin;
        node.key = key_.value_or(JsonDocument::Slice{});
        key_.reset();
        return node;
    }

    bool add_scalar(JsonKind kind, double number = 0, std::string_view text = {}) {
        JsonDocument::Node& node = add_node(kind);
        node.number = number;
        if (!text.empty()) node.text = store(text);
        return complete_value();
    }

    bool open(JsonKind kind) {
        const std::uint32_t begin = add_node(kind).begin;
        open_.push_back({static_cast<std::uint32_t>(document_.nodes.size() - 1), document_.strings.size(), nullptr});
        if (kind == JsonKind::list) open_.back().stream = stream_for_innermost();
        if (open_.size() <= max_nesting) return true;
        reporter_.error(begin, "this is nested deeper than the limit of 64 levels; look for a missing `]` or `}`");
        return false;
    }

    [[nodiscard]] const JsonStream* stream_for_innermost() const {
        const auto key_of = [&](const OpenValue& value) { return JsonValue(document_, value.node).key(); };
        const auto found = std::ranges::find_if(streams_, [&](const JsonStream& stream) {
            return std::ranges::equal(std::span(open_).subspan(1), stream.path, {}, key_of);
        });
        return found == streams_.end() ? nullptr : &*found;
    }

    bool close() {
        pass_token();
        seal();
        return complete_value();
    }

    void seal() {
        JsonDocument::Node& node = document_.nodes[open_.back().node];
        node.end = static_cast<std::uint32_t>(cursor_);
        node.extent = static_cast<std::uint32_t>(document_.nodes.size()) - open_.back().node;
        open_.pop_back();
    }

    bool complete_value() {
        if (open_.empty()) return true;
        const OpenValue& parent = open_.back();
        const std::size_t index = document_.nodes[parent.node].size++;
        if (parent.stream != nullptr) {
            const bool go_on = parent.stream->take(JsonValue(document_, parent.node + 1), index);
            document_.nodes.resize(parent.node + 1);
            document_.strings.resize(parent.strings_before_contents);
            return go_on && reporter_.error_count() < max_errors;
        }
        if (document_.nodes.size() <= max_values_kept) return true;
        reporter_.error(document_.nodes.back().begin, "the file has more than the limit of 8,000,000 values");
        return false;
    }

    void report_syntax_error(std::size_t stumbled, std::string_view reason) {
        SyntaxStop stop{.accepted = cursor_, .last_token = last_token_, .stumbled = stumbled, .reason = reason};
        std::vector<JsonDocument::Node>& nodes = document_.nodes;
        if (!open_.empty()) stop.opener = nodes[open_.back().node].begin;
        if (key_) stop.key = std::string_view(document_.strings).substr(key_->start, key_->size);
        const bool after_scalar =
            !nodes.empty() && nodes.back().begin == last_token_ && nodes.back().kind < JsonKind::list;
        if (after_scalar) stop.last_key = JsonValue(document_, static_cast<std::uint32_t>(nodes.size() - 1)).key();
        Finding finding = explain_syntax_error(text_, stop);

        // What is only a part of a value, such as the 0 of `0,5` or of a `0.5` cut short, must not be blamed as well.
        if (after_scalar && (finding.offset < cursor_ || cursor_ == text_.size())) {
            nodes.pop_back();
            if (!open_.empty()) --nodes[open_.back().node].size;
        }
        if (!nodes.empty()) nodes.front().complete = false;
        reporter_.add(std::move(finding));
    }

    std::string_view text_;
    Reporter& reporter_;
    const std::vector<JsonStream>& streams_;
    JsonDocument document_;
    std::vector<OpenValue> open_;
    std::size_t cursor_ = 0;
    std::size_t last_token_ = 0;
    std::optional<JsonDocument::Slice> key_;
    std::uint32_t key_begin_ = 0;
};

}  // namespace

JsonDocument parse_json(std::string_view text, Reporter& reporter, const std::vector<JsonStream>& streams) {
    std::string strict = blank_comments_and_trailing_commas(text);
    // The parser would skip a byte-order mark without telling the cursor.
    if (strict.starts_with("\xEF\xBB\xBF")) strict.replace(0, 3, 3, ' ');
    DocumentBuilder builder(strict, reporter, streams);
    return builder.finish(nlohmann::json::sax_parse(strict.data(), strict.data() + strict.size(), &builder));
}

std::string json_string(std::string_view text) {
    // JSON allows DEL and the C1 controls as they are, but a terminal obeys them. `printable` writes JSON's escapes.
    return printable(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace foothold
