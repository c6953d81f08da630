#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numbers>

#include "camera/camera.hpp"
#include "support/levels.hpp"
#include "views/viewport.hpp"

namespace foothold::testing_support {
namespace {

/// Four rooms of one screen each, which meet at (480, 272), with open air above them.
Level four_rooms(std::string_view more = R"("spawn": {"x": 8, "y": 8})") {
    return level_from(fmt::format(R"({{"bounds": {{"x": 0, "y": 0, "width": 960, "height": 544}}, "rooms": [
        {{"x": 0, "y": 0, "width": 480, "height": 272}}, {{"x": 480, "y": 0, "width": 480, "height": 272}},
        {{"x": 0, "y": 272, "width": 480, "height": 272}}, {{"x": 480, "y": 272, "width": 480, "height": 272}}], {}}})",
                                  more));
}

class Watching {
public:
    explicit Watching(Level level) : level_(std::move(level)) {}

    void show(const Player& player) {
        camera_.follow(level_, player, 960, 540);
        views_.push_back(viewport_of(camera_, level_, 1, 960, 540).visible());
        heroes_.push_back(rect_at(player.position, level_.tuning.size()));
        rooms_.push_back(camera_.room(level_));
    }
    /// The middle of the player is at `middle`.
    void show(Spot middle) { show(Player{.position = {Length::rounded(middle.x - 6), Length::rounded(middle.y - 7)}}); }

    /// Over the last five seconds the view, and the room whose music plays, stay the same, with the player in view.
    void expect_settled() const {
        for (std::size_t at = views_.size() - 300; at < views_.size(); ++at) {
            ASSERT_TRUE(contains(padded(views_.back(), 0.6_px), views_[at])) << at << ": " << views_[at];
            ASSERT_TRUE(contains(views_[at], heroes_[at])) << at << ": " << heroes_[at];
            ASSERT_EQ(rooms_[at], rooms_.back());
        }
    }
    [[nodiscard]] bool shows_only_room(std::size_t room) const {
        return contains(padded(level_.rooms.at(room).box, 0.5_px), views_.back()) &&
               rooms_.back() == &level_.rooms[room];
    }

private:
    Level level_;
    Camera camera_;
    std::vector<Rect> views_;
    std::vector<Rect> heroes_;
    std::vector<const Room*> rooms_;
};

TEST(Bobbing, TheCameraSettlesInWaterInWindAndOnSpringsAndJumps) {
    std::string jumps;
    for (int count = 0; count < 10; ++count) jumps += fmt::format("30J {} ", 20 + count * 37 % 90);
    for (
        const auto& [parts, keys] : std::vector<std::pair<std::string, std::string>>{
            {R"("triggers": [{"type": "water", "x": 0, "y": 268, "width": 480, "height": 270}])", "900J"},
            {R"("triggers": [{"type": "wind", "x": 0, "y": 280, "width": 480, "height": 260, "push": {"x": 0, "y": -500}}])",
             "900"},
            {R"("entities": [{"type": "spring", "x": 198, "y": 330}])", "900"},
            {R"("blocks": [{"x": 0, "y": 304, "width": 480, "height": 16}])", jumps}}) {
        SCOPED_TRACE(parts);
        const Level level = four_rooms(R"("spawn": {"x": 200, "y": 285}, )" + parts);
        Watching watching(level);
        for (const State& state : play(level, keys).states) watching.show(state.player);
        watching.expect_settled();
    }
}

TEST(Bobbing, TheCameraSettlesAtEveryEdgeAndCorner) {
    struct Swing {
        Spot centre;
        Spot reach;
    };
    for (const auto& [centre, reach] :
         {Swing{{480, 100}, {3, 0}}, Swing{{440, 100}, {150, 0}}, Swing{{200, 300}, {0, 110}},
          Swing{{480, 272}, {40, 30}}, Swing{{200, 20}, {0, 40}}}) {
        for (const double period : {4.0, 50.0, 300.0}) {
            SCOPED_TRACE(fmt::format("at {}, {}, every {} ticks", centre.x, centre.y, period));
            Watching watching(four_rooms());
            for (int tick = 0; tick < 1000; ++tick) {
                const double angle = tick * 2 * std::numbers::pi / period;
                watching.show(Spot{centre.x + reach.x * std::cos(angle), centre.y + reach.y * std::sin(angle)});
            }
            watching.expect_settled();
        }
    }
}

TEST(Bobbing, GoingInAndStraightBackIsTwoUsualSlides) {
    Watching watching(four_rooms());
    for (const std::size_t room : {0U, 1U, 0U}) {
        for (int tick = 0; tick < 25; ++tick) watching.show(Spot{room == 0 ? 470.0 : 490.0, 100});
        EXPECT_TRUE(watching.shows_only_room(room));
    }
}

TEST(Bobbing, EndsWhenThePlayerStaysOrRunsOn) {
    for (const auto& [speed, ticks] : {std::pair(0.0, 210), std::pair(2.5, 55)}) {
        Watching watching(four_rooms());
        for (int tick = 0; tick < 200; ++tick) watching.show(Spot{tick / 10 % 2 == 0 ? 470.0 : 490.0, 100});
        EXPECT_FALSE(watching.shows_only_room(0) || watching.shows_only_room(1));
        for (int tick = 0; tick < ticks; ++tick) watching.show(Spot{490 + speed * tick, 100});
        EXPECT_TRUE(watching.shows_only_room(1)) << speed;
    }
}

}  // namespace
}  // namespace foothold::testing_support
