#include "studio/records.hpp"

#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/outputs.hpp"

namespace foothold {

bool has_stale_record(const CheckedLevel& level) {
    return level.world && file_exists(record_file_of(level.request)) &&
           !fitting_record(level.request, *level.world, level.dead_ends);
}

void RecordWriter::claim_file(const CheckedLevel& level) {
    const std::filesystem::path file = record_file_of(level.request);
    named_.check_write(file);
    if (const auto [owner, is_new] = owners_.try_emplace(real_path(file), level.request.file); !is_new)
        throw FileError("this is the record of " + in_backticks(to_utf8(owner->second.filename())) +
                        " too; rename one of the two levels");
    const std::string loss = what_output_destroys(FileKind::replay, file, {level.loaded.files, level.request});
    if (!loss.empty()) throw FileError(loss + "; move it, so that the level's record can be written");
}

RenewedRecord RecordWriter::renew(const CheckedLevel& level, SolveOptions options) {
    using Result = RenewedRecord::Result;
    if (!level.world) return {};
    const World& world = *level.world;
    const std::filesystem::path file = record_file_of(level.request);
    options.style = RouteStyle::fastest;
    options.dead_ends = level.dead_ends;
    try {
        claim_file(level);
        const Solution solution = solve(world, initial_state(world), options);
        if (options.cancelled && options.cancelled()) return {.result = Result::cancelled};

        const bool is_solved = solution.verdict == Verdict::solved;
        const Replay route = is_solved ? record_replay(world, {solution.keys}) : Replay{};
        const bool is_any_route_right = !options.all_coins && options.min_hold == 1;
        const std::optional<Replay> old =
            is_any_route_right ? fitting_record(level.request, world, level.dead_ends) : std::nullopt;
        if (old && (!is_solved || old->outcome.value().ticks <= route.outcome.value().ticks))
            return {.result = Result::kept, .ticks = old->outcome.value().ticks};
        if (!is_solved) return {.result = Result::no_route, .solution = solution};

        std::error_code reported_by_the_write;
        std::filesystem::create_directory(file.parent_path(), reported_by_the_write);
        write_file_atomically(file, write_replay(route));
        return {.result = Result::written, .ticks = route.outcome.value().ticks};
    } catch (const FileError& error) {
        return {.faults = {file_diagnostic(Severity::error, to_utf8(file), error.what())}};
    }
}

}  // namespace foothold
