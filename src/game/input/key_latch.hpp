#pragma once

#include "sim/keys.hpp"

namespace foothold {

/// Carries key presses from when they happen to the next tick. A press that is over before the tick still counts,
/// once; so does letting go and pressing again between two ticks.
class KeyLatch {
public:
    /// To be called whenever what is held changes.
    void update(Keys held) {
        for (const Key key : all_keys) {
            if (held.has(key) && !held_.has(key)) pressed_.set(key, true);
            if (!held.has(key)) ignored_.set(key, false);
        }
        held_ = held;
    }

    /// The keys for one tick, after one that had `last`.
    Keys take(Keys last) {
        Keys keys;
        for (const Key key : all_keys) {
            if (last.has(key)) ignored_.set(key, false);
            // A new press of a key that the last tick had must wait for one tick of release.
            const bool release_first = pressed_.has(key) && last.has(key);
            keys.set(key, !release_first && !ignored_.has(key) && (pressed_.has(key) || held_.has(key)));
            pressed_.set(key, release_first);
        }
        return keys;
    }

    /// While play stands still: a key of the `last` tick that is pressed again counts as never let go.
    void rejoin(Keys last) {
        for (const Key key : all_keys) pressed_.set(key, pressed_.has(key) && !last.has(key));
    }

    /// Forgets presses that were meant for a menu or for the last level. Left and Right carry on if held, and so does
    /// a key that the interrupted play had.
    void forget() {
        pressed_ = {};
        ignored_ = held_;
        ignored_.set(Key::left, false);
        ignored_.set(Key::right, false);
    }

private:
    Keys held_;
    Keys pressed_;
    /// Held, but not counted until released.
    Keys ignored_;
};

}  // namespace foothold
