#pragma once

#include "editor/model/pointer_tools.hpp"
#include "support/levels.hpp"

namespace foothold::editor {

inline Workbench bench_with(std::string bytes, const Subject& subject = {{"level.json"}},
                            std::map<std::string, std::string> other_files = {}) {
    return Workbench(Document(subject, std::move(bytes), testing_support::files_in_memory(std::move(other_files))));
}

inline const std::string& text_of(const Workbench& bench) { return bench.document().json().text(); }

inline Point at(int x, int y) { return {Length::whole(x), Length::whole(y)}; }
inline Rect box(int x, int y, int width, int height) {
    return rect_at(at(x, y), {Length::whole(width), Length::whole(height)});
}

inline PartRef block(int item) { return {PartKind::block, item}; }
inline PartRef trigger(int item) { return {PartKind::trigger, item}; }
inline PartRef entity(int item) { return {PartKind::entity, item}; }
inline PartRef room(int item) { return {PartKind::room, item}; }
inline PartRef cell(int column, int row) { return {PartKind::cell, column, row}; }

/// An author at a level.
struct Hand {
    explicit Hand(Workbench opened, std::string_view tool) : bench(std::move(opened)), tools(bench) { pick(tool); }
    explicit Hand(const std::string& text, std::string_view tool = "Block") : Hand(bench_with(text), tool) {}

    void pick(std::string_view tool) { tools.pick_tool(tool_named(tool)); }
    void drag(Point from, Point to, Pointer held = {}) {
        held.position = from;
        tools.press(held);
        held.position = to;
        tools.release(held);
    }
    void click(Point point, const Pointer& held = {}) { drag(point, point, held); }
    void erase(Point point) {
        tools.press_to_erase({point});
        tools.release({point});
    }
    [[nodiscard]] const std::string& text() const { return text_of(bench); }
    [[nodiscard]] Rect box_of(PartRef ref) const { return bench.document().find(ref)->box; }

    Workbench bench;
    PointerTools tools;
};

}  // namespace foothold::editor
