#pragma once

#include <atomic>
#include <future>

#include "editor/model/workbench.hpp"
#include "fit/fit.hpp"
#include "game/door_finder.hpp"
#include "platform/non_copyable.hpp"

namespace foothold::editor {

/// Runs `fit` in the background on a map as it is edited, and makes the result a step that can be undone.
class MapFitter : NonCopyable {
public:
    /// `bench` must outlive this.
    explicit MapFitter(Workbench& bench) : bench_(bench) {}
    ~MapFitter() { cancelled_ = true; }

    void start();
    [[nodiscard]] bool is_running() const { return fit_.valid(); }
    /// Once a frame. A change to the document stops the fit.
    void poll();

private:
    void take(const Fit& fit);

    Workbench& bench_;
    std::uint64_t revision_ = 0;
    DoorFinder doors_;
    std::atomic<bool> cancelled_ = false;
    /// It comes last, because its thread uses the others until it is destroyed.
    std::future<Fit> fit_;
};

}  // namespace foothold::editor
