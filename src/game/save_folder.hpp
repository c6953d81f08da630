#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "text/diagnostic.hpp"

namespace foothold {

/// Reads and writes saved files so that none is ever lost: a write is atomic, a damaged file is set aside, and one
/// that is newer than this program or cannot be read is left alone.
class SaveFolder {
public:
    /// With an empty path, nothing is read and each write is reported as failed.
    explicit SaveFolder(std::filesystem::path folder);

    /// Nothing if the file is missing or unusable.
    template <typename Value>
    std::optional<Value> load(const std::string& name, int newest_format,
                              std::optional<Value> (*read)(std::string_view, Reporter&)) {
        const std::optional<std::string> text = usable_text(name, newest_format);
        if (!text) return std::nullopt;
        Reporter reporter;
        std::optional<Value> value = read(*text, reporter);
        if (!value) set_aside(name, reporter.diagnostics(name, *text));
        return value;
    }

    [[nodiscard]] const std::filesystem::path& path() const { return folder_; }
    bool store(const std::string& name, std::string_view text);
    // A file that is missing or is left alone stays as it is.
    void remove(const std::string& name);
    /// Replaces any file of the new name.
    void rename(const std::string& name, const std::string& new_name);
    [[nodiscard]] bool has(const std::string& name) const;

    void tell(std::string notice) { notices_.push_back(std::move(notice)); }
    /// What the player should be told, since the last call.
    std::vector<std::string> take_notices();

private:
    std::optional<std::string> usable_text(const std::string& name, int newest_format);
    void set_aside(const std::string& name, const Diagnostics& faults);
    void leave_alone(const std::string& name, const std::string& why);

    std::filesystem::path folder_;
    std::set<std::string> left_alone_;
    std::vector<std::string> notices_;
};

}  // namespace foothold
