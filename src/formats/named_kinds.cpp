#include "formats/named_kinds.hpp"

#include <fmt/format.h>

#include "formats/part_readers.hpp"

namespace foothold {
namespace {

/// A search for the nearest spelling looks at no more kinds than this, so that it stays quick.
constexpr std::size_t most_suggested_kinds = 200;

std::string_view type_written_in(JsonValue object) {
    const std::optional<JsonValue> type = object.find("type");
    return type ? type->text() : "";
}

std::string fault_in_kind(JsonValue entry) {
    if (entry.key().empty()) return "a name in `kinds` cannot be empty; give it one";
    const std::string subject = in_backticks(entry.key()) + " in `kinds`";
    if (is_own_type(entry.key())) return subject + " would hide Foothold's own type; give it another name";
    return entry.is(JsonKind::object) ? "" : subject + R"( must be an object, such as {"type": "walker", "hits": 3})";
}

using WaitingKinds = std::map<std::string_view, JsonValue>;

/// Takes `first` out of `waiting`, then the kind that it builds on, and so on. A loop does this, as a chain may be
/// long.
std::vector<JsonValue> take_chain(std::string_view first, WaitingKinds& waiting) {
    std::vector<JsonValue> chain;
    for (auto next = waiting.find(first); next != waiting.end(); next = waiting.find(type_written_in(chain.back()))) {
        chain.push_back(next->second);
        waiting.erase(next);
    }
    return chain;
}

/// Reports a chain whose last kind builds on one of the chain itself.
bool check_chain(const std::vector<JsonValue>& chain, Reporter& reporter) {
    const auto looped = std::ranges::find(chain, type_written_in(chain.back()), &JsonValue::key);
    if (looped == chain.end()) return true;
    const std::string way =
        looped->key() == chain.back().key() ? "" : ", by way of " + in_backticks(chain.back().key());
    reporter.error(looped->find("type")->offset(),
                   fmt::format("{} in `kinds` has itself for its `type`{}; give it one of Foothold's own, such as "
                               "`walker`",
                               in_backticks(looped->key()), way));
    return false;
}

NamedKind read_kind(JsonValue entry, const NamedKinds& kinds, Reporter& reporter) {
    NamedKind kind{std::string(entry.key())};
    Fields fields(entry, entry.key(), reporter);
    const std::optional<JsonValue> type = entry.find("type");
    const SharedKind base = kinds.of_part(entry);
    if ((base && !base->is_sound) || (type && !check_type(*type, part_types(), kinds, "", reporter))) return kind;

    kind.part = read_any_part(fields, Placement::in_kinds, kinds);
    const GivenKeys inherited = base ? base->keys : GivenKeys{};
    kind.keys = std::visit([&](const auto& part) { return keys_given_for(part, entry, inherited); }, kind.part);
    kind.is_sound = fields.ok();
    return kind;
}

}  // namespace

bool is_own_type(std::string_view name) {
    return std::ranges::count(part_types(), name) + std::ranges::count(marker_types, name) > 0;
}

std::string_view NamedKind::type() const {
    return std::visit([](const auto& it) { return name_of(it.type); }, part);
}

std::string_view NamedKind::list() const { return name_list("blocks", "triggers", "entities").at(part.index()); }

NamedKinds NamedKinds::with_those_of(JsonValue holder, Reporter& reporter) const {
    const std::optional<JsonValue> object = holder.find("kinds");
    if (!object || !expect_kind(*object, JsonKind::object, "kinds", reporter)) return *this;
    check_unique_keys(*object, reporter);
    const auto scope = std::make_shared<Scope>(Scope{{}, scope_});
    const auto add = [&](NamedKind kind) {
        const auto shared = std::make_shared<const NamedKind>(std::move(kind));
        scope->kinds.emplace(shared->name, shared);
    };
    NamedKinds kinds;
    kinds.scope_ = scope;

    WaitingKinds waiting;
    for (const JsonValue entry : *object) {
        std::string fault = fault_in_kind(entry);
        if (fault.empty()) {
            waiting.emplace(entry.key(), entry);
            continue;
        }
        reporter.error(entry.key_offset(), std::move(fault));
        if (!entry.key().empty() && !is_own_type(entry.key())) add({std::string(entry.key())});
    }
    for (const JsonValue first : *object) {
        std::vector<JsonValue> chain = take_chain(first.key(), waiting);
        const bool has_end = !chain.empty() && check_chain(chain, reporter);
        for (; !chain.empty(); chain.pop_back())
            add(has_end ? read_kind(chain.back(), kinds, reporter) : NamedKind{std::string(chain.back().key())});
    }
    return kinds;
}

SharedKind NamedKinds::find(std::string_view name) const {
    for (const Scope* scope = scope_.get(); scope != nullptr; scope = scope->outer.get()) {
        if (const auto found = scope->kinds.find(name); found != scope->kinds.end()) return found->second;
    }
    return nullptr;
}

SharedKind NamedKinds::of_part(JsonValue object) const { return empty() ? nullptr : find(type_written_in(object)); }

std::vector<SharedKind> NamedKinds::first(std::size_t count) const {
    std::map<std::string_view, SharedKind> by_name;
    for (const Scope* scope = scope_.get(); scope != nullptr; scope = scope->outer.get()) {
        const auto taken = static_cast<std::ptrdiff_t>(std::min(count, scope->kinds.size()));
        by_name.insert(scope->kinds.begin(), std::next(scope->kinds.begin(), taken));
    }
    std::vector<SharedKind> kinds;
    for (const auto& [name, kind] : by_name) {
        if (kind->is_sound && kinds.size() < count) kinds.push_back(kind);
    }
    return kinds;
}

std::span<const std::string_view> part_types() {
    static const auto types = [] {
        std::vector<std::string_view> all;
        std::ranges::copy(names_of<BlockType>, std::back_inserter(all));
        std::ranges::copy(names_of<TriggerType>, std::back_inserter(all));
        std::ranges::copy(names_of<EntityType>, std::back_inserter(all));
        return all;
    }();
    return types;
}

bool check_type(JsonValue type, std::span<const std::string_view> own_types, const NamedKinds& kinds,
                std::string_view list, Reporter& reporter) {
    const auto belongs = [&](const NamedKind& kind) { return list.empty() || !kind.is_sound || kind.list() == list; };
    const SharedKind named = kinds.find(type.text());
    if (named ? belongs(*named) : std::ranges::count(own_types, type.text()) > 0) return true;
    const std::string advice = named          ? " here; move this to " + in_backticks(named->list())
                               : list.empty() ? ""
                                              : advice_for_type(type.text());
    if (!advice.empty()) {
        reporter.error(type.offset(), in_backticks(type.key()) + " cannot be " + in_backticks(type.text()) + advice);
        return false;
    }
    std::vector<std::string_view> choices(own_types.begin(), own_types.end());
    for (const SharedKind& kind : kinds.first(reporter.full(Severity::error) ? 0 : most_suggested_kinds)) {
        if (belongs(*kind)) choices.push_back(kind->name);
    }
    return read_choice(type, type.key(), choices, reporter).has_value();
}

}  // namespace foothold
