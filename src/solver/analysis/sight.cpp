#include "solver/analysis/sight.hpp"

#include "sim/conditions.hpp"

namespace foothold::solver {
namespace {

/// A level is judged as it looks in the game's usual window.
constexpr int window_width = 960;
constexpr int window_height = 540;

/// A sliver at the edge of the window tells nobody anything. Half of a thing must show, or half of the player's size.
bool shows(const Rect& view, const Rect& box, Size player) {
    const Length across = std::min(box.width, player.width) / 2;
    const Length down = std::min(box.height, player.height) / 2;
    return overlaps({view.x + across, view.y + down, view.width - across * 2, view.height - down * 2}, box);
}

}  // namespace

Sight::Sight(Graph& graph) : graph_(&graph) { add_frame(graph[0], {}); }

void Sight::add_frame(const Node& node, Camera camera) {
    const Level& level = graph_->world().level();
    camera.follow(level, node.player, window_width, window_height);
    const Rect view = camera.view(level, window_width, window_height);
    frames_.push_back({node, std::move(camera), view});
    graph_->problem().check_memory(frames_.size() * sizeof(Frame));
}

void Sight::play(Keys keys) {
    graph_->restore(frames_.back().node);
    graph_->play(keys);
    Camera camera = frames_.back().camera;
    if (std::ranges::any_of(graph_->events(), is_jump_cut)) camera.cut();
    add_frame(graph_->take(0), std::move(camera));
}

void Sight::rewind(Ticks tick) {
    while (now() > tick) frames_.pop_back();
}

std::optional<Ticks> Sight::first_sight_of(const Rect& area, Ticks since) const {
    graph_->budget().spend(frames_.size() / 64);
    const auto first = std::ranges::find_if(frames_, [&](const Frame& it) {
        return it.node.tick >= since && shows(it.view, area, graph_->tuning().size());
    });
    return first == frames_.end() ? std::nullopt : std::optional(first->node.tick);
}

std::optional<Ticks> Sight::first_sight_of(PartRef part) const {
    const World& world = graph_->world();
    if (world.view_of(part).kind.traits.fires) return first_sight_of_shot(part.index);
    const bool roams = part.list == Subject::entity && world.level().entities[part.index].is_body();
    const Rect area = roams ? world.level().bounds : world.area_of(part);
    graph_->budget().spend(frames_.size() / 64);
    for (const Frame& frame : frames_) {
        if (!overlaps(frame.view, area)) continue;
        graph_->budget().spend();
        const State& state = graph_->restore(frame.node);
        if (is_present(world, part, state) &&
            shows(frame.view, world.box_of(part, state.machinery), world.tuning().size()))
            return frame.node.tick;
    }
    return std::nullopt;
}

std::optional<Ticks> Sight::first_sight_of_shot(std::size_t cannon) const {
    const World& world = graph_->world();
    const Entity& entity = world.level().entities[cannon];
    std::optional<Ticks> first = first_sight_of(entity.box);

    // A shot flies straight and steadily, so it can be followed back to the cannon.
    const Rect reach = padded(world.player_box(frames_.back().node.player.position), world.tuning().height);
    const Machinery& machinery = graph_->restore(frames_.back().node).machinery;
    std::optional<Rect> shot = box_within(reach, world, PartRef::entity(cannon), machinery);
    if (!shot) return first;
    const Point way = entity.box.centre() - shot->centre();
    const Length stride = in_one_tick(entity.travel.speed);
    const Point back = abs(way.x) > abs(way.y) ? Point{stride * way.x.sign(), {}} : Point{{}, stride * way.y.sign()};
    Length left = std::max(abs(way.x), abs(way.y));
    for (auto frame = frames_.rbegin(); frame != frames_.rend() && left > Length{}; ++frame, left -= stride) {
        if (shows(frame->view, *shot, world.tuning().size()))
            first = std::min(first.value_or(frame->node.tick), frame->node.tick);
        shot = moved(*shot, back);
    }
    return first;
}

}  // namespace foothold::solver
