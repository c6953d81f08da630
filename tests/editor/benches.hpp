#pragma once

#include "editor/model/pointer_tools.hpp"
#include "support/levels.hpp"

namespace foothold::editor {

inline Workbench bench_with(std::string bytes) {
    return Workbench(Document({"level.json"}, std::move(bytes), testing_support::files_in_memory({})));
}

inline Point at(int x, int y) { return {Length::whole(x), Length::whole(y)}; }
inline Rect box(int x, int y, int width, int height) {
    return rect_at(at(x, y), {Length::whole(width), Length::whole(height)});
}

inline PartRef block(int item) { return {PartKind::block, item}; }
inline PartRef trigger(int item) { return {PartKind::trigger, item}; }
inline PartRef entity(int item) { return {PartKind::entity, item}; }

}  // namespace foothold::editor
