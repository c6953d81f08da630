#pragma once

#include "solver/state/graph.hpp"

namespace foothold::solver {

/// How finely a flood moves, and tells states apart.
struct Mesh {
    struct Steps {
        /// Between two chances to change the keys.
        Ticks ticks;
        /// How many steps of position make twelve times the player's size, and of velocity the running speed.
        int places;
        int speeds;
    };

    /// Where a flight begins decides more than anything done in the air, and there are far fewer such places.
    Steps ground;
    Steps air;
    /// How many steps make the round trip of something that travels.
    int phases;
    /// Whether it tries what seldom helps: Jump pressed in the air for a softer apex, and a state again that is
    /// reached with more time left on a delayed switch.
    bool is_thorough = false;
};

// With the usual player, the steps go from 24 px down to 0.5 on the ground, and from 36 px down to 2 in the air.
inline constexpr Mesh rough_mesh{{8, 6, 1}, {10, 4, 1}, 2};
inline constexpr Mesh sketchy_mesh{{4, 12, 1}, {6, 9, 1}, 6};
inline constexpr Mesh coarse_mesh{{3, 24, 1}, {4, 16, 1}, 12};
/// Fine where flights begin and coarse in the air, for an area that is too large for the finer ones.
inline constexpr Mesh careful_mesh{{1, 144, 1}, {4, 16, 1}, 12, true};
inline constexpr Mesh fine_mesh{{1, 144, 2}, {2, 36, 2}, 24, true};
inline constexpr Mesh finer_mesh{{1, 288, 4}, {2, 48, 3}, 48, true};
inline constexpr Mesh finest_mesh{{1, 288, 4}, {1, 72, 4}, 48, true};

/// Decides which states are worth playing on from.
///
/// Telling states apart by the player and by everything that moves would multiply them beyond reach. So a state is
/// looked at in several ways: the player alone, and the player with each one thing that moves. One new sight is enough.
class Novelty {
public:
    enum class News { none, timing, player };

    /// `graph` has the state that each call is about as its working state.
    Novelty(Graph& graph, const Mesh& mesh);

    /// Equal for states in which the player is alike. `aspect` is whatever else must be the same.
    [[nodiscard]] std::uint64_t likeness(const Node& node, const Neighbourhood& near, std::uint64_t aspect,
                                         bool at_brink = false) const;
    /// Remembers the state, and says what is new in it.
    News note(const Node& node, const Neighbourhood& near, std::uint64_t likeness, std::uint64_t aspect);
    /// How long it is worth standing still here. Each place is waited at once.
    Ticks claim_wait(const Node& node, const Neighbourhood& near, std::uint64_t aspect);
    /// Whether no state like it has been dashed from. A dash sets the velocity, so that counts for little.
    bool claim_dash(const Node& node, const Neighbourhood& near, std::uint64_t aspect);
    /// Whether no state like it has been a runway, whatever is used up nearby. Blocks within a jump count.
    bool claim_runway(const Node& node, const Neighbourhood& near, std::uint64_t aspect);
    [[nodiscard]] std::size_t bytes() const { return bytes_of(players_) + bytes_of(sights_); }

private:
    struct Steps {
        Steps(const Tuning& tuning, const Mesh::Steps& steps);

        Ticks ticks;
        Length place;
        Speed run;
        Speed fall;
    };

    bool note_traveller(const Node& node, const MovingPart& traveller, Hash setting, Hash spot);
    /// `setting` with the player's place beside the traveller, if they are close.
    [[nodiscard]] std::optional<Hash> meeting(const Node& node, const MovingPart& traveller, std::int64_t phase,
                                              Hash setting) const;
    [[nodiscard]] Hash spot_of(const Node& node, Hash setting) const;
    /// Until the first and the last of the delayed switches that are running act.
    [[nodiscard]] std::pair<Ticks, Ticks> timers_left() const;

    Graph* graph_;
    Length scale_;
    Steps ground_;
    Steps air_;
    /// For the player's place beside something that moves.
    Steps beside_;
    int phases_;
    bool races_;
    /// With the most time that was left on a delayed switch.
    HashMap<Ticks> players_;
    HashSet sights_;
};

/// How many of the things nearby are used up for good.
int count_used_up(const Neighbourhood& near, const Machinery& machinery);
/// How far the irregular travellers nearby have got: each counts 1 once it has set off, and 2 once it has arrived.
int count_legs(const World& world, const Neighbourhood& near, const Machinery& machinery);

}  // namespace foothold::solver
