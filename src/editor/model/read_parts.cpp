#include "editor/model/read_parts.hpp"

namespace foothold::editor {

ReadParts parts_as_read(const Document& document, const Selection& parts) {
    ReadParts read;
    for (const PartRef ref : parts) {
        if (is_listed(ref)) read.emplace(ref, usual_part(ref.kind, document.find(ref)->type));
    }
    const auto take = [&](PartKind kind, const auto& all) {
        for (const auto& part : all) {
            if (const auto found = read.find({kind, part.origin.item}); found != read.end()) found->second = part;
        }
    };
    const Level& level = document.level();
    take(PartKind::block, level.live_blocks);
    take(PartKind::block, level.slopes);
    take(PartKind::trigger, level.triggers);
    take(PartKind::entity, level.entities);
    return read;
}

const Signal* signal_of(const AnyPart& part) {
    return std::visit(
        []<typename Part>(const Part& it) -> const Signal* {
            if constexpr (requires { it.signal; }) {
                const auto lets_it_act = [&](const KeyFacts& key) {
                    return key.name == "targets" && key.is_for(kind_of_thing(it)) && !is_idle(key, it);
                };
                if (std::ranges::any_of(keys_of<Part>(), lets_it_act)) return &it.signal;
            }
            return nullptr;
        },
        part);
}

}  // namespace foothold::editor
