#include <fmt/format.h>

#include <map>

#include "level/review.hpp"
#include "text/characters.hpp"
#include "text/diagnostic.hpp"

namespace foothold {
namespace {

/// The ids that a link of one kind may name.
class Holders {
public:
    Holders(std::string_view key, std::string_view lack, std::string_view mend) : key_(key), lack_(lack), mend_(mend) {}

    void add(std::string_view id) {
        if (!id.empty() && ids_.insert(id).second && choices_.size() < most_findings) choices_.push_back(id);
    }

    /// Whether anything has `id`; it is reported if not.
    template <typename Part>
    bool require(std::string_view id, const Part& part, std::vector<Finding>& findings) const {
        if (ids_.contains(id)) return true;
        if (findings.size() == most_findings) return false;
        const std::string advice = suggestion(id, choices_);
        findings.push_back({Severity::error, part.origin.offset,
                            in_backticks(key_) + " names " + in_backticks(id) + ", but " + lack_ + " has that `id`" +
                                (advice.empty() ? mend_ : advice),
                            part.box.width > Length{} ? std::optional(part.box) : std::nullopt});
        return false;
    }

private:
    std::string key_;
    std::string lack_;
    std::string mend_;
    Ids ids_;
    std::vector<std::string_view> choices_;
};

}  // namespace

Ids switched_ids(const Level& level) {
    Ids ids;
    std::set<const void*> lists;
    for_each_linked_part(level, [&](const auto& part) {
        const Texts& targets = part.signal.targets;
        if (!targets.empty() && lists.insert(&*targets).second) ids.insert(targets.begin(), targets.end());
    });
    return ids;
}

Ids exit_ids(const Level& level) {
    Ids ids;
    for (const Trigger& door : level.triggers) {
        if (!door.exit.empty()) ids.insert(door.exit);
    }
    return ids;
}

Ids named_ids(const Level& level) {
    Ids ids = switched_ids(level);
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.lock.empty()) ids.insert(block.lock);
    }
    return ids;
}

std::vector<Finding> drop_broken_links(Level& level) {
    Holders parts("targets", "nothing", "; give it to the part that is meant");
    Holders keys("lock", "no key", "; add an entity of type `key` with it (a grid's `K` has the id `key`)");
    for (const LiveBlock& block : level.live_blocks) parts.add(block.link.id);
    Holders exits("exit", "no trigger", "; give it to the trigger that the door leads to");
    for (const Trigger& trigger : level.triggers) {
        parts.add(trigger.link.id);
        exits.add(trigger.link.id);
    }
    for (const Entity& entity : level.entities) {
        parts.add(entity.link.id);
        if (entity.type == EntityType::key) keys.add(entity.link.id);
    }

    std::vector<Finding> findings;
    for (LiveBlock& block : level.live_blocks) {
        if (block.lock.empty() || keys.require(block.lock, block, findings)) continue;
        block.lock = {};
        block.link.active = false;
    }
    for (Trigger& trigger : level.triggers) {
        if (!trigger.exit.empty() && !exits.require(trigger.exit, trigger, findings)) trigger.exit = {};
    }
    // Each list as it was, which keeps its address its own, and as it is to be.
    std::map<const void*, std::pair<Texts, Texts>> lists;
    for_each_linked_part(level, [&](auto& source) {
        Texts& targets = source.signal.targets;
        if (targets.empty()) return;
        const auto [list, is_new] = lists.try_emplace(&*targets);
        if (is_new) {
            std::vector<std::string> sound = targets;
            std::erase_if(sound, [&](const std::string& id) { return !parts.require(id, source, findings); });
            list->second = {targets, std::move(sound)};
        }
        targets = list->second.second;
    });
    const Ids switched = switched_ids(level);
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.slope || !switched.contains(block.link.id) || findings.size() == most_findings) continue;
        findings.push_back({Severity::error, block.origin.offset,
                            "a `slope` cannot be switched; take its `id` out of the switch's `targets`", block.box});
    }
    return findings;
}

std::vector<Finding> find_unmet_needs(const Level& level) {
    // The cells of a legend share one list, so each list is read once.
    std::map<const std::vector<std::string>*, int> uses;
    for_each_linked_part(level, [&](const auto& part) {
        if (!part.signal.targets.empty()) ++uses[&*part.signal.targets];
    });
    std::map<std::string_view, int> sources;
    for (const auto& [targets, count] : uses) {
        for (const std::string_view id : Ids(targets->begin(), targets->end())) sources[id] += count;
    }

    std::vector<Finding> findings;
    std::set<std::uint32_t> told;
    for_each_linked_part(level, [&](const auto& part) {
        const int needs = part.link.needs.value;
        const int count = needs > 1 ? sources[part.link.id] : needs;
        if (count >= needs || findings.size() == most_findings || !told.insert(part.origin.offset).second) return;
        findings.push_back(
            {Severity::warning, part.origin.offset,
             fmt::format("`needs` is {}, but {} is in the `targets` of {} {}; add more, or lower `needs`", needs,
                         in_backticks(part.link.id), count, count == 1 ? "part" : "parts"),
             part.box});
    });
    return findings;
}

void settle_unchanging_blocks(Level& level, bool is_room) {
    const Ids targets = switched_ids(level);
    const auto settles = [&](const LiveBlock& block) {
        const bool may_be_switched = is_room ? !block.link.id.empty() : targets.contains(block.link.id);
        return block.slope || (block.is_plain() && !may_be_switched);
    };
    for (const LiveBlock& block : level.live_blocks) {
        if (block.slope) level.slopes.push_back(block);
        if (!block.slope && settles(block)) level.blocks.push_back({block.box, block.type, block.origin});
    }
    std::erase_if(level.live_blocks, settles);
}

}  // namespace foothold
