#pragma once

#include "import/load_level.hpp"
#include "solver/playtest.hpp"

// Prints what a playtest has found.

namespace foothold {

enum class ReportStyle { full, table, json };

/// Prints what comes before the first level.
void print_heading(ReportStyle style);
/// Prints what comes after the last.
void print_footing(ReportStyle style);
/// A level with errors has no playtest.
void print_untested(ReportStyle style, const LevelRequest& request);
void print_playtest(ReportStyle style, const LevelRequest& request, const World& world, const LevelSource& source,
                    const Playtest& result, const SolveOptions& options);

}  // namespace foothold
