#pragma once

#include <set>

#include "formats/import/source_map.hpp"
#include "formats/json_document.hpp"

namespace foothold::importing {

/// A property on its way to one of the readers of the level format. Its name is as `as_key` gives it.
struct Key {
    Property property;
    /// Whether it is surely meant for Foothold, so that a name which Foothold does not know deserves a warning.
    bool meant = false;
};

/// Hands properties to a reader of the level format, so that every key means in a map what it means in a level.
class KeyReader {
public:
    using Read = std::function<void(JsonValue object, Reporter& reporter)>;

    explicit KeyReader(Reporter& reporter) : reporter_(reporter) {}

    /// Of keys with one name the first counts. One that `read` refuses may belong to another game, so it earns only
    /// a warning at `offset`, and `read` is run again without it. Returns false if it fails even so.
    bool read(std::vector<Key> keys, std::uint32_t offset, const Read& read);

    /// Says each thing only once, however many objects it is true of.
    void warn(std::uint32_t offset, const std::string& message);

private:
    Reporter& reporter_;
    std::set<std::string> said_;
};

/// The items of a property that is a list, or text with commas between.
std::vector<std::string> texts_in(const Property& property);

}  // namespace foothold::importing
