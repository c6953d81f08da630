#pragma once

#include "editor/model/document.hpp"

// A part's text leaves out its defaults and the keys of its kind, so the level is asked what a part is like.

namespace foothold::editor {

using ReadParts = std::map<PartRef, AnyPart>;

/// Those of `parts` that are in the lists, as the level has them. A faulty one is the usual part of its type.
ReadParts parts_as_read(const Document& document, const Selection& parts);

/// Null unless the part can act on `targets`, as a switch, a coin and a breakable block can.
const Signal* signal_of(const AnyPart& part);

}  // namespace foothold::editor
