#include <iterator>

#include "level/key_values.hpp"

// The keys of a level and of its parts. Those of the player are in tuning.cpp.

namespace foothold {
namespace {

constexpr NumberRange travel_speed_range{0.001, 1'000'000};
constexpr NumberRange period_range{size_range.least, 3600};

/// `Box` leads to the rectangle, unless the thing is one itself.
template <auto... Box>
auto box_keys(Need size) {
    return std::vector{
        key<Box..., &Rect::x>("x", "The left edge.", {.range = coordinate_range, .need = Need::position}),
        key<Box..., &Rect::y>("y", "The top edge.", {.range = coordinate_range, .need = Need::position}),
        key<Box..., &Rect::width>("width", "How wide it is.", {.range = size_range, .need = size}),
        key<Box..., &Rect::height>("height", "How high it is.", {.range = size_range, .need = size}),
    };
}

template <typename Part>
KeyRows<Part> travel_keys(bool KindTraits::* having, Need speed) {
    return {
        key<&Part::travel, &Travel::path>(
            "path", "A list of points for its top-left corner. It travels through them and back, for ever.",
            {.having = having}),
        key<&Part::travel, &Travel::speed>(
            "speed", "How fast it travels.",
            {.range = travel_speed_range, .having = having, .needs = "path", .need = speed}),
        key<&Part::travel, &Travel::wait_ticks>("wait", "The pause at each end of its journey.",
                                                {.having = having, .needs = "path"}),
        key<&Part::travel, &Travel::head_start_ticks>(
            "head_start",
            "How far into its journey, its blinking or its hopping it is at the start. This puts parts out of step.",
            {.having = having, .needs = "path", .serves_blink = true}),
    };
}

template <typename Part>
KeyRow<Part> repeat_key() {
    return key<&Part::travel, &Travel::repeats>(
        "repeat", "Whether it comes back. If not, it makes its journey once and stays.", {.needs = "path"});
}

template <typename Part>
KeyRow<Part> blink_key(std::string_view of) {
    return key<&Part::blink>("blink",
                             "`on` and `off`, in seconds. It is there for the one and gone for the other, for ever.",
                             {.of = of, .usual = "it stays"});
}

template <typename Part>
KeyRow<Part> action_key(const KeyFacts& facts) {
    return key<&Part::signal, &Signal::action>(
        "action", "What it does to its targets. `on` makes them present, `off` absent, and `toggle` swaps the two.",
        facts);
}

/// These make a source of a part that is no switch.
template <typename Part>
KeyRows<Part> with_signal_keys(KeyRows<Part> rows, std::string_view help, const KeyFacts& facts) {
    const KeyFacts with_targets{.having = facts.having, .needs = "targets"};
    rows.push_back(key<&Part::signal, &Signal::targets>("targets", help, facts));
    rows.push_back(action_key<Part>(with_targets));
    rows.push_back(key<&Part::signal, &Signal::delay_ticks>("delay", "The time until the action.", with_targets));
    return rows;
}

/// Puts `id` and `active` round the keys that a part had in release 1, and those that it has gained since.
template <typename Part>
KeyRows<Part> part_keys(std::initializer_list<KeyRows<Part>> of_release_one, const KeyRows<Part>& since = {}) {
    KeyRows<Part> rows{key<&Part::link, &Link::id>(
        "id", "The name that switches, locks and traces know it by. Several parts may share one.")};
    for (const KeyRows<Part>& more : of_release_one) rows.insert(rows.end(), more.begin(), more.end());
    rows.push_back(key<&Part::link, &Link::active>(
        "active", "Whether it is there at the start. If not, a switch can turn it on."));
    for (KeyRow<Part>& row : rows) row.play = row.play == Play::affects ? Play::pinned : row.play;
    rows.insert(rows.end() - 1, since.begin(), since.end());
    rows.insert(rows.end() - 1,
                key<&Part::link, &Link::needs>(
                    "needs", "How many different parts must act on it together. With fewer, their action is undone.",
                    {.range = {1, max_other_parts, true}, .needs = "id"}));
    rows.insert(
        rows.end() - 1,
        key<&Part::look>("look", "How it is drawn: a name from the theme, such as `raft`. It never affects play.",
                         {.play = Play::never}));
    return rows;
}

KeyRow<Entity> entity_type_key() {
    KeyRow<Entity> row = key<&Entity::type>("type", "What it is.", {.need = Need::required});
    row.set = [](Entity& entity, const Value& value) {
        const Link link = entity.link;
        entity = default_entity(*from_name<EntityType>(std::get<Text>(value)), entity.box.position());
        entity.link = link;
    };
    return row;
}

std::string doubt_about_facing(const Entity& enemy) {
    const bool vertical = enemy.facing == Facing::up || enemy.facing == Facing::down;
    if (!vertical || !enemy.traits().stands || !enemy.travel.path.empty()) return {};
    return "a walker's `facing` is `left` or `right`, so this one sets off to the left";
}

std::string fault_in_slope(const LiveBlock& block) {
    if (std::max(block.box.width, block.box.height) > max_slope_side)
        return "a `slope` has a limit of 1,000,000 px a side; make it of several";
    return block.changes_by_itself() ? "a `slope` cannot move, crumble, break, blink, be locked or start absent; "
                                       "remove `slope`, or those keys"
                                     : "";
}

std::string fault_in_exit(const Trigger& door) {
    return door.to.empty() || door.exit.empty() ? ""
                                                : "a door has an `exit` or leads `to` a level, not both; remove one";
}

std::string fault_in_start(const Trigger& trigger) {
    return trigger.traits().opens_ways && trigger.start != Start::at_once
               ? "a " + std::string(name_of(trigger.type)) + " that moves cannot wait to `start`; remove that"
               : "";
}

std::string doubt_about_lines(const Entity& character) {
    const bool is_silent = std::ranges::all_of(character.lines, &std::string::empty);
    return is_silent ? "`lines` is empty, so this character says nothing" : "";
}

std::string doubt_about_hits(const Entity& enemy) {
    return enemy.stompable ? "" : "`hits` does nothing to an enemy that is not `stompable`; remove one of them";
}

KeyRows<Trigger> later_trigger_keys() {
    KeyRows<Trigger> rows{
        key<&Trigger::signal, &Signal::duration_ticks>(
            "duration", "How long until its action is undone; 0 is never. Entering again starts the count anew.",
            {.of = "switch"}),
        key<&Trigger::exit>("exit",
                            "The `id` of the trigger that it leads to. The player arrives centred on its bottom edge.",
                            {.of = "door", .refuses = true}, fault_in_exit),
        key<&Trigger::push>("push", "`x` and `y` in px/s, which are added to the player's motion.",
                            {.of = "wind", .need = Need::required}),
    };
    std::ranges::copy(travel_keys<Trigger>(nullptr, Need::required), std::back_inserter(rows));
    rows.push_back(key<&Trigger::start>(
        "start", "When it sets off. That is on tick 1, when a switch says so, or when first entered.",
        {.needs = "path", .refuses = true}, fault_in_start));
    rows.push_back(repeat_key<Trigger>());
    rows.push_back(blink_key<Trigger>("hazard"));
    rows.push_back(key<&Trigger::signal, &Signal::targets>("targets", "The ids of the parts that it acts on.",
                                                           {.of = "plate", .need = Need::required}));
    rows.push_back(action_key<Trigger>({.of = "plate"}));
    return rows;
}

}  // namespace

template <>
const KeyRows<LiveBlock>& keys_of() {
    static const auto rows = part_keys<LiveBlock>(
        {
            box_keys<&LiveBlock::box>(Need::size),
            {key<&LiveBlock::type>("type", "What it stops.")},
            travel_keys<LiveBlock>(nullptr, Need::required),
            {
                key<&LiveBlock::start>(
                    "start", "When it sets off. That is on tick 1, when a switch says so, or when first stood on.",
                    {.needs = "path"}),
                key<&LiveBlock::lock>(
                    "lock", "The `id` of the key that opens it. It opens when the player touches it with that key."),
                key<&LiveBlock::crumble_ticks>("crumble", "How long after being stood on it falls away. 0 is never.",
                                               {.tells_kind = true}),
                key<&LiveBlock::return_ticks>("return", "How long it is gone after crumbling; 0 is for good.",
                                              {.needs = "crumble"}),
            },
        },
        with_signal_keys<LiveBlock>(
            {
                repeat_key<LiveBlock>(),
                key<&LiveBlock::slope>("slope",
                                       "The side that its top rises to, from corner to corner. Up to 45 degrees it is "
                                       "walked on; steeper is a wall.",
                                       {.usual = "it is flat", .refuses = true}, fault_in_slope),
                key<&LiveBlock::grip>("grip",
                                      "A factor on the `acceleration` of a player who stands on it. Ice has 0.1."),
                key<&LiveBlock::belt>("belt", "How fast it carries whoever stands on it; positive is right.",
                                      {.range = {-1e6, 1e6}}),
                blink_key<LiveBlock>(""),
                key<&LiveBlock::breakable>("breakable", "Whether a rising head or a dash breaks it, for good."),
            },
            "The ids of the parts that it acts on when it is broken.", {.needs = "breakable"}));
    return rows;
}

template <>
const KeyRows<Trigger>& keys_of() {
    static const auto rows = part_keys<Trigger>(
        {
            {key<&Trigger::type>("type", "What it does when the player enters.")},
            box_keys<&Trigger::box>(Need::size),
            {
                key<&Trigger::text>(
                    "text", "Shown while the player is inside, and until it can have been read; `\\n` breaks the line.",
                    {.form = Form::sign, .play = Play::never}),
                key<&Trigger::exit_text>("exit_text", "Shown when the player leaves, for as long as it takes to read.",
                                         {.form = Form::sign, .play = Play::never}),
                key<&Trigger::facing>("facing", "Which way its spikes are drawn.",
                                      {.of = "hazard", .play = Play::never, .usual = "away from their support"}),
                key<&Trigger::to>(
                    "to",
                    "The level file that it leads to, relative to this one. `FILE#NAME` is a level of an LDtk project.",
                    {.form = Form::file, .of = "door", .usual = "the level menu"}),
                key<&Trigger::automatic>(
                    "automatic",
                    "Whether it needs no key press and is not drawn. That suits an edge shared with the next level.",
                    {.of = "door"}),
                key<&Trigger::offset>("offset", "The player arrives at its present position plus this.",
                                      {.of = "door", .play = Play::never, .usual = "it arrives at the spawn"}),
                key<&Trigger::signal, &Signal::targets>("targets", "The ids of the parts that it acts on.",
                                                        {.of = "switch", .need = Need::required, .tells_kind = true}),
                action_key<Trigger>({.of = "switch"}),
                key<&Trigger::signal, &Signal::delay_ticks>(
                    "delay", "The time from entering to the action. Entering again meanwhile does nothing.",
                    {.of = "switch"}),
                key<&Trigger::signal, &Signal::once>("once", "Whether it acts only the first time.", {.of = "switch"}),
            },
        },
        later_trigger_keys());
    return rows;
}

template <>
const KeyRows<Entity>& keys_of() {
    static const auto rows = part_keys<Entity>(
        {
            {entity_type_key()},
            box_keys<&Entity::box>(Need::optional),
            travel_keys<Entity>(&KindTraits::enemy, Need::optional),
            {
                key<&Entity::facing>("facing",
                                     "The way that it sets off if it has no `path`. Only a flyer goes up or down.",
                                     {.having = &KindTraits::enemy, .needs = "path"}, doubt_about_facing),
                key<&Entity::travel, &Travel::speed>(
                    "speed", "How fast it throws the player.",
                    {.range = travel_speed_range, .of = "spring", .usual = "the player's `spring_speed`"}),
            },
        },
        with_signal_keys<Entity>(
            {
                key<&Entity::abilities>("abilities", "What it grants.",
                                        {.choices = names_of<Ability>, .of = "power", .need = Need::required}),
                key<&Entity::facing>("facing", "The way that it fires.", {.of = "cannon"}),
                key<&Entity::travel, &Travel::speed>("speed", "How fast its shots fly.",
                                                     {.range = travel_speed_range, .of = "cannon"}),
                key<&Entity::period_ticks>("period", "The time between its shots.",
                                           {.range = period_range, .of = "cannon"}),
                key<&Entity::travel, &Travel::head_start_ticks>(
                    "head_start", "How much of the first period is over at the start.", {.of = "cannon"}),
                key<&Entity::lines>(
                    "lines", "What it says, in order.",
                    {.of = "character", .need = Need::required, .play = Play::never, .tells_kind = true},
                    doubt_about_lines),
                key<&Entity::chase>("chase", "It goes for a player whose middle is this near its own. 0 is never.",
                                    {.having = &KindTraits::stompable}),
                key<&Entity::hop>("hop", "The upward speed of its hops. 0 is none.",
                                  {.range = {0, 1e6}, .of = "walker"}),
                key<&Entity::period_ticks>("period", "The time between its hops.",
                                           {.range = period_range, .of = "walker", .needs = "hop"}),
                key<&Entity::hits>("hits", "How many stomps beat it. For 1 s after one that counts, no other does.",
                                   {.range = {1, 99, true}, .having = &KindTraits::stompable}, doubt_about_hits),
                key<&Entity::stompable>("stompable", "Whether it can be stomped. If not, it hurts from above too.",
                                        {.having = &KindTraits::stompable}),
                key<&Entity::in_front>("in_front", "Whether it is drawn over the ground and the hero.",
                                       {.of = "prop", .play = Play::never}),
            },
            "The ids of the parts that it acts on when it is taken or beaten.", {.having = &KindTraits::signals}));
    return rows;
}

template <>
const KeyRows<Room>& keys_of() {
    static const auto rows = [] {
        KeyRows<Room> all{key<&Room::file>("file",
                                           "A level or a map, relative to this file. Its parts are added to this "
                                           "level, moved by `x` and `y`.",
                                           {.form = Form::file, .usual = "it is only an area"})};
        for (KeyRow<Room> row : box_keys<&Room::box>(Need::optional)) {
            if (row.need == Need::optional) row.usual = "the file's, and required without one";
            all.push_back(row);
        }
        all.push_back(key<&Room::theme>("theme", "The look and the music within it.",
                                        {.usual = "the file's, or else the level's"}));
        return all;
    }();
    return rows;
}

template <>
const KeyRows<Rect>& keys_of() {
    static const KeyRows<Rect> rows = box_keys(Need::size);
    return rows;
}

template <>
const KeyRows<Point>& keys_of() {
    static const KeyRows<Point> rows{
        key<&Point::x>("x", "To the right.", {.range = coordinate_range, .need = Need::position}),
        key<&Point::y>("y", "Downwards.", {.range = coordinate_range, .need = Need::position}),
    };
    return rows;
}

template <>
const KeyRows<Blink>& keys_of() {
    static const KeyRows<Blink> rows{
        key<&Blink::on_ticks>("on", "How long it is there.", {.range = period_range, .need = Need::required}),
        key<&Blink::off_ticks>("off", "How long it is gone.", {.range = period_range, .need = Need::required}),
    };
    return rows;
}

template <>
const KeyRows<Size>& keys_of() {
    static const KeyRows<Size> rows{
        key<&Size::width>("width", "How wide it is.", {.range = size_range, .usual = "16 ninths of the height"}),
        key<&Size::height>("height", "How high it is.", {.range = size_range, .usual = "9 sixteenths of the width"}),
    };
    return rows;
}

template <>
const KeyRows<Level>& keys_of() {
    static const KeyRows<Level> rows{
        {{.name = "format",
          .help = "The version of the format. A newer one than the program knows is refused.",
          .form = Form::count,
          .range = {1, 1, true},
          .usual = "1"}},
        {{"$schema", "Where a text editor finds the schema. The game ignores it.", Form::text}},
        key<&Level::name>("name", "The title that players see.", {.form = Form::sign, .play = Play::never}),
        key<&Level::theme>(
            "theme",
            "The look and the music: the name of one of the game's own themes, or a path with a `/` in it to "
            "a theme's folder. It never affects play.",
            {.play = Play::never, .usual = "the pack's"}),
        key<&Level::ceiling>("ceiling", "Whether the top of the bounds is a wall."),
        {{.name = "spawn",
          .help = "`x` and `y` of the player's box at the start. It is required, unless a `P` or a room gives it.",
          .form = Form::point,
          .usual = "the grid's `P`, or the first room's"}},
        {{.name = "bounds",
          .help = "`x`, `y`, `width` and `height`. The left and right edges are walls, the top is open unless "
                  "`ceiling` closes it, and a player "
                  "wholly below the bottom dies.",
          .usual = "the box around everything"}},
        {{.name = "view",
          .help = "`width` and `height` of what the window shows. If one is given, the other makes it 16:9.",
          .usual = "suits the player's size"}},
        {{.name = "player",
          .help = "The player's size, abilities and movement.",
          .usual = "the pack's, or else the `modern` preset"}},
        {{.name = "kinds",
          .help = "Gives a name to a part without its `x` and `y`. That name is then a `type`.",
          .usual = "the pack's"}},
        {{"grid", "Parts drawn as characters or numbers, alone or beside the lists."}},
        {{"blocks", "A list of ground, walls and platforms."}},
        {{"triggers", "A list of areas that never block, and act when the player enters."}},
        {{"entities", "A list of pickups, springs, enemies and props."}},
        {{"rooms", "A list of areas that the camera stays within, each of which may be a file of its own."}},
    };
    return rows;
}

template <>
const KeyRows<GridKeys>& keys_of() {
    static const KeyRows<GridKeys> rows{
        {{.name = "cell", .help = "The side of a cell.", .form = Form::length, .range = size_range, .usual = "16"}},
        {{.name = "x", .help = "Its left edge.", .form = Form::length, .range = coordinate_range, .usual = "0"}},
        {{.name = "y", .help = "Its top edge.", .form = Form::length, .range = coordinate_range, .usual = "0"}},
        {{"rows", "A list of strings, a character a cell. Rows may differ in length.", Form::texts}},
        {{"cells", "One flat list of whole numbers, row after row. 0 is empty and any other is solid."}},
        {{.name = "columns",
          .help = "How many numbers make a row.",
          .form = Form::count,
          .range = {1, 1e7, true},
          .needs = "cells",
          .need = Need::required}},
        {{"legend", "Gives a character or a number a meaning of your own: a part without its `x` and `y`."}},
    };
    return rows;
}

}  // namespace foothold
