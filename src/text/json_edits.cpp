#include "text/json_edits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace foothold {
namespace {

constexpr std::string_view white_space = " \t\r\n";

bool has_line_break(std::string_view text) { return text.find_first_of("\r\n") != std::string_view::npos; }
bool has_comment(std::string_view gap) { return gap.find('/') != std::string_view::npos; }

/// The additions one after another, with `gap` between them.
std::string joined(const JsonText& json, JsonValue container, const std::vector<NewJson>& additions,
                   std::optional<JsonValue> neighbour, const std::string& indent, const std::string& gap) {
    const bool is_object = container.is(JsonKind::object);
    const std::string colon = is_object ? style_of(json, container).colon : "";
    std::string text;
    for (const NewJson& addition : additions) {
        if (!text.empty()) text += gap;
        if (is_object) text += json_string(addition.key) + colon;
        text += written(json, addition, is_object ? std::nullopt : neighbour, indent);
    }
    return text;
}

Splices appended_to_empty(const JsonText& json, JsonValue container, const std::vector<NewJson>& additions,
                          bool as_rows) {
    const JsonStyle level_style = style_of(json, json.root());
    const std::size_t closer = container.end_offset() - 1;
    // After any comments that it holds.
    const std::size_t place = json.text().find_last_not_of(white_space, closer - 1) + 1;
    const bool is_open = has_line_break(json.between(place, closer));
    const std::string outer = json.indent_of_line(container.offset());
    if (!is_open && !(as_rows && level_style.spread)) {
        return {{place, closer, joined(json, container, additions, std::nullopt, outer, level_style.comma)}};
    }
    const std::string indent = outer + indent_step(json);
    const std::string new_line = std::string(json.line_break()) + indent;
    const std::string text = new_line + joined(json, container, additions, std::nullopt, indent, "," + new_line) +
                             (level_style.trailing_comma ? "," : "");
    if (is_open) return {{place, place, text}};
    return {{place, closer, text + std::string(json.line_break()) + outer}};
}

/// The end of the line, past any comments, if nothing else follows `offset` on it.
std::size_t after_remarks(const JsonText& json, std::size_t offset) {
    std::size_t at = json.after_spaces(offset);
    while (json.after_comment(at) != at) at = json.after_spaces(json.after_comment(at));
    return json.ends_line(at) ? at : offset;
}

/// The pieces of text that go with one item. `is_tail` says that nothing after it stays.
void cut_item(const JsonText& json, JsonValue item, bool is_tail, Splices& cuts) {
    Splice cut{item.key_offset(), item.end_offset()};
    if (const auto comma = json.comma_after(item); comma && has_comment(json.between(cut.end, *comma))) {
        cuts.push_back({*comma, *comma + 1});
    } else if (comma) {
        cut.end = *comma + 1;
    }
    const bool comment_follows = json.text()[json.after_spaces(cut.end)] == '/';
    if (json.ends_line(cut.end) || (is_tail && !comment_follows)) {
        cut.begin = json.before_spaces(cut.begin);
    } else {
        cut.end = json.after_spaces(cut.end);
    }
    cuts.push_back(cut);
}

/// Joins the cuts that touch, and makes each that empties its line take the line with it.
Splices with_emptied_lines(const JsonText& json, Splices cuts) {
    std::ranges::sort(cuts, {}, &Splice::begin);
    Splices joined_cuts;
    for (const Splice& cut : cuts) {
        if (joined_cuts.empty() || cut.begin > joined_cuts.back().end) joined_cuts.push_back(cut);
        joined_cuts.back().end = std::max(joined_cuts.back().end, cut.end);
    }
    for (Splice& cut : joined_cuts) {
        if (!json.starts_line(cut.begin) || !json.ends_line(cut.end)) continue;
        cut.begin = json.before_spaces(cut.begin);
        cut.end = json.after_spaces(cut.end);
        cut.end += json.text().compare(cut.end, 2, "\r\n") == 0 ? 2U : 1U;
    }
    return joined_cuts;
}

}  // namespace

Splices appended(const JsonText& json, JsonValue container, const std::vector<NewJson>& additions, bool as_rows) {
    if (additions.empty()) return {};
    if (!container.is(JsonKind::list) && !container.is(JsonKind::object))
        throw Refusal("the file has something else where a list or an object belongs; mend that in a text editor");
    const std::vector<JsonValue> items = contents_of(container);
    if (items.empty()) return appended_to_empty(json, container, additions, as_rows);

    const JsonValue last = items.back();
    const std::size_t end = last.end_offset();
    const std::string indent = json.indent_of_line(last.key_offset());
    const auto line_starter =
        std::ranges::find_if(items, [&](JsonValue item) { return as_rows && json.starts_line(item.key_offset()); });
    if (!json.starts_line(last.key_offset()) && line_starter == items.end()) {
        // This also serves `}, {` between spread objects, and commas that start their lines.
        const std::string_view last_gap =
            items.size() > 1 ? json.between(items[items.size() - 2].end_offset(), last.key_offset()) : "";
        const bool reusable = has_line_break(last_gap) && !has_comment(last_gap);
        const std::string gap = reusable ? std::string(last_gap) : style_of(json, container).comma;
        return {{end, end, gap + joined(json, container, additions, last, indent, gap)}};
    }

    const std::string new_line = std::string(json.line_break()) + indent;
    const std::string text = new_line + joined(json, container, additions, last, indent, "," + new_line);
    const std::optional<std::size_t> comma = json.comma_after(last);
    const std::size_t place = after_remarks(json, comma ? *comma + 1 : end);
    if (comma) return {{place, place, text + ","}};
    return {{end, end, ","}, {place, place, text}};
}

Splices replaced(const JsonText& json, JsonValue old, const NewJson& value) {
    const std::string text = written(json, value, old, json.indent_of_line(old.offset()));
    const bool same =
        text == json.source_of(old) || (old.is(JsonKind::text) && text == json_string(old.text())) ||
        (old.is(JsonKind::number) && std::abs(old.number()) < 1e9 && text == to_string(Length::rounded(old.number())));
    return same ? Splices{} : Splices{{old.offset(), old.end_offset(), text}};
}

Splices with_members(const JsonText& json, JsonValue object, const std::vector<NewJson>& members) {
    Splices splices;
    std::vector<NewJson> missing;
    for (const NewJson& member : members) {
        if (const std::optional<JsonValue> old = object.find(member.key)) {
            splices += replaced(json, *old, member);
        } else {
            missing.push_back(member);
        }
    }
    return splices += appended(json, object, missing);
}

Splices without(const JsonText& json, JsonValue container, const std::function<bool(JsonValue)>& chosen) {
    const std::vector<JsonValue> items = contents_of(container);
    Splices cuts;
    bool is_tail = true;
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        if (chosen(*item)) {
            cut_item(json, *item, is_tail, cuts);
        } else if (std::exchange(is_tail, false) && !cuts.empty() && !json.comma_after(items.back())) {
            const std::size_t comma = *json.comma_after(*item);
            cuts.push_back({comma, comma + 1});
        }
    }
    if (cuts.empty()) return {};

    // A bracket that closed the last item's line moves up to the item that is now last.
    const std::size_t closer = container.end_offset() - 1;
    const auto kept = std::ranges::find_if_not(items.rbegin(), items.rend(), chosen);
    const std::size_t tail = kept == items.rend() ? container.offset() + 1 : kept->end_offset();
    if (kept != items.rbegin() && !json.starts_line(closer) && !json.comma_after(items.back()) &&
        !has_comment(json.between(tail, closer))) {
        cuts.push_back({tail, items.back().end_offset()});
    }
    return with_emptied_lines(json, std::move(cuts));
}

Splices swapped(const JsonText& json, JsonValue one, JsonValue other) {
    const auto remark_on = [&](JsonValue item) -> std::optional<Splice> {
        const std::optional<std::size_t> comma = json.comma_after(item);
        const std::size_t begin = comma ? *comma + 1 : item.end_offset();
        const std::size_t end = after_remarks(json, begin);
        if (!json.starts_line(item.offset()) || !json.ends_line(end)) return std::nullopt;
        return Splice{begin, end};
    };
    Splices splices;
    const auto swap = [&](const Splice& a, const Splice& b) {
        splices += {{a.begin, a.end, std::string(json.between(b.begin, b.end))},
                    {b.begin, b.end, std::string(json.between(a.begin, a.end))}};
    };
    swap({one.offset(), one.end_offset()}, {other.offset(), other.end_offset()});
    if (remark_on(one) && remark_on(other)) swap(*remark_on(one), *remark_on(other));
    return splices;
}

Splices without_keys(const JsonText& json, JsonValue object, const std::vector<std::string_view>& keys) {
    return without(json, object, [&](JsonValue member) { return std::ranges::find(keys, member.key()) != keys.end(); });
}

Splices with_list_extended(const JsonText& json, JsonValue object, const NewJson& addition) {
    const std::optional<JsonValue> existing = object.find(addition.key);
    if (!existing) return appended(json, object, {addition});
    return appended(json, *existing, addition.contents, addition.tall && existing->size() == 0);
}

}  // namespace foothold
