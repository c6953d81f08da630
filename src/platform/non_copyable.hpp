#pragma once

namespace foothold {

/// A class that derives from this can be neither copied nor moved.
struct NonCopyable {
    NonCopyable() = default;
    ~NonCopyable() = default;
    NonCopyable(const NonCopyable&) = delete;
    NonCopyable& operator=(const NonCopyable&) = delete;
    NonCopyable(NonCopyable&&) = delete;
    NonCopyable& operator=(NonCopyable&&) = delete;
};

}  // namespace foothold
