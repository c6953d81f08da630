#pragma once

#include <SDL_events.h>

#include "editor/ui/chooser.hpp"
#include "editor/ui/panels.hpp"
#include "game/game.hpp"

namespace foothold::editor {

/// The properties in the side panel, and the typing of a new value into one.
class PropertyEntry {
public:
    /// Both must outlive this.
    PropertyEntry(Game& game, Workbench& bench) : game_(game), bench_(bench) {}

    /// Follows the bench. Typing stops if the property is no longer the same.
    void refresh();
    [[nodiscard]] const std::vector<Property>& properties() const { return properties_; }
    [[nodiscard]] const std::optional<Typing>& typing() const { return typing_; }

    /// Offers a list or starts typing; or, for a choice or a flag, goes that many steps through its values.
    void click(std::size_t property, int steps);
    void start_typing(std::size_t property);
    /// Returns false, and goes on typing, if the value is refused.
    bool commit();
    /// Commits, and stops typing even if the value is refused.
    bool finish();

    /// While typing, takes every key but the shortcuts that are not about text.
    bool on_event(const SDL_Event& event);

private:
    void stop_typing();
    /// Nothing for a property that is only typed.
    [[nodiscard]] std::optional<std::vector<Choice>> choices_of(const Property& property) const;
    /// Returns false if the property has none.
    bool offer_list(std::size_t index);
    /// Steps through a conversation, or moves a line. Returns false for any other key.
    bool on_line_key(const SDL_Keysym& key);
    bool on_key(const SDL_Keysym& key);

    Game& game_;
    Workbench& bench_;
    std::vector<Property> properties_;
    std::optional<Typing> typing_;
    /// What `properties_` are of.
    Selection selection_;
    std::optional<std::uint64_t> revision_;
};

}  // namespace foothold::editor
