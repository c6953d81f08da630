#include "bench/peers.hpp"

#include <cmath>
#include <random>

namespace foothold::bench {
namespace {

constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr double pixels_per_metre = 16;
/// How upright a contact must be to count as ground.
constexpr double least_ground_normal = 0.7;

b2Vec2 in_metres(Vector pixels) {
    return {static_cast<float>(pixels.x / pixels_per_metre), static_cast<float>(pixels.y / pixels_per_metre)};
}
Vector in_pixels(b2Vec2 metres) { return {metres.x * pixels_per_metre, metres.y * pixels_per_metre}; }
Vector vector_of(Point point) { return {point.x.to_double(), point.y.to_double()}; }

void add_box(b2Body& body, Size size, Point centre) {
    const b2Vec2 half = in_metres(vector_of({size.width / 2, size.height / 2}));
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y, in_metres(vector_of(centre)), 0);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0;
    body.CreateFixture(&fixture);
}

}  // namespace

Vector Pilot::steer(Vector velocity, bool grounded, Keys keys) {
    const double grip = tuning_.acceleration.to_double() * tick_seconds;
    velocity.x += std::clamp(tuning_.run_speed.to_double() * keys.horizontal() - velocity.x, -grip, grip);
    if (grounded && keys.has(Key::jump) && !last_keys_.has(Key::jump)) {
        velocity.y = -tuning_.jump_speed.to_double();
        hold_ticks_ = tuning_.jump_hold_ticks + 1;
    }
    hold_ticks_ = keys.has(Key::jump) && velocity.y < 0 ? std::max(hold_ticks_ - 1, 0) : 0;
    if (hold_ticks_ == 0) velocity.y += tuning_.gravity.to_double() * tick_seconds;
    last_keys_ = keys;
    return {velocity.x, std::min(velocity.y, tuning_.max_fall_speed.to_double())};
}

Box2dGame::Box2dGame(const Level& level) : pilot_(level.tuning) {
    b2BodyDef body;
    b2Body* ground = world_.CreateBody(&body);
    for (const Block& block : level.blocks) add_box(*ground, block.box.size(), block.box.centre());

    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.position = in_metres(vector_of(rect_at(level.spawn, level.tuning.size()).centre()));
    player_ = world_.CreateBody(&body);
    add_box(*player_, level.tuning.size(), {});
    player_->GetFixtureList()->SetDensity(1);
    player_->ResetMassData();
}

void Box2dGame::advance(Keys keys) {
    bool grounded = false;
    for (b2ContactEdge* edge = player_->GetContactList(); edge != nullptr && !grounded; edge = edge->next) {
        if (!edge->contact->IsTouching()) continue;
        b2WorldManifold manifold;
        edge->contact->GetWorldManifold(&manifold);
        const bool from_player = edge->contact->GetFixtureA()->GetBody() == player_;
        grounded = (from_player ? manifold.normal.y : -manifold.normal.y) > least_ground_normal;
    }
    player_->SetLinearVelocity(in_metres(pilot_.steer(in_pixels(player_->GetLinearVelocity()), grounded, keys)));
    // Fewer than the usual 8 and 3 iterations are enough for one body.
    world_.Step(static_cast<float>(tick_seconds), 6, 2);
}

Vector Box2dGame::centre() const { return in_pixels(player_->GetPosition()); }

ChipmunkGame::ChipmunkGame(const Level& level)
    : pilot_(level.tuning), player_(cpBodyNew(1, INFINITY), cpBodyFree), space_(cpSpaceNew(), cpSpaceFree) {
    const auto add = [&](cpShape* shape) { shapes_.emplace_back(cpSpaceAddShape(space_.get(), shape), cpShapeFree); };
    std::vector<Block> blocks = level.blocks;
    std::ranges::shuffle(blocks, std::mt19937(1));
    for (const Block& block : blocks) {
        const Rect& box = block.box;
        const cpBB edges{box.x.to_double(), box.y.to_double(), box.right().to_double(), box.bottom().to_double()};
        add(cpBoxShapeNew2(cpSpaceGetStaticBody(space_.get()), edges, 0));
    }

    const Vector start = vector_of(rect_at(level.spawn, level.tuning.size()).centre());
    cpBodySetPosition(player_.get(), {start.x, start.y});
    cpSpaceAddBody(space_.get(), player_.get());
    // Rounded corners keep the player from catching on the seams between blocks.
    constexpr double radius = 1;
    add(cpBoxShapeNew(player_.get(), level.tuning.width.to_double() - radius * 2,
                      level.tuning.height.to_double() - radius * 2, radius));
    // Chipmunk moves before it solves, so the velocity is set where it would add gravity.
    cpBodySetUserData(player_.get(), this);
    cpBodySetVelocityUpdateFunc(player_.get(),
                                [](cpBody* body, cpVect /*gravity*/, cpFloat /*damping*/, cpFloat /*dt*/) {
                                    static_cast<ChipmunkGame*>(cpBodyGetUserData(body))->steer();
                                });
}

void ChipmunkGame::steer() {
    bool grounded = false;
    const auto note_ground = [](cpBody* /*body*/, cpArbiter* contact, void* found) {
        if (cpArbiterGetNormal(contact).y > least_ground_normal) *static_cast<bool*>(found) = true;
    };
    cpBodyEachArbiter(player_.get(), note_ground, &grounded);
    const cpVect before = cpBodyGetVelocity(player_.get());
    const Vector velocity = pilot_.steer({before.x, before.y}, grounded, keys_);
    cpBodySetVelocity(player_.get(), {velocity.x, velocity.y});
}

void ChipmunkGame::advance(Keys keys) {
    keys_ = keys;
    cpSpaceStep(space_.get(), tick_seconds);
}

Vector ChipmunkGame::centre() const {
    const cpVect position = cpBodyGetPosition(player_.get());
    return {position.x, position.y};
}

LinearScanGame::LinearScanGame(const Level& level)
    : pilot_(level.tuning), player_(box_of(rect_at(level.spawn, level.tuning.size()))) {
    for (const Block& block : level.blocks) blocks_.push_back(box_of(block.box));
}

LinearScanGame::Box LinearScanGame::box_of(const Rect& rect) {
    return {rect.x.to_double(), rect.y.to_double(), rect.width.to_double(), rect.height.to_double()};
}

bool LinearScanGame::hits(const Box& block) const {
    return player_.x < block.x + block.width && block.x < player_.x + player_.width &&
           player_.y < block.y + block.height && block.y < player_.y + player_.height;
}

void LinearScanGame::advance(Keys keys) {
    constexpr double offset = 0.01;
    velocity_ = pilot_.steer(velocity_, grounded_, keys);
    player_.x += velocity_.x * tick_seconds;
    for (const Box& block : blocks_) {
        if (!hits(block)) continue;
        player_.x = velocity_.x > 0 ? block.x - player_.width - offset : block.x + block.width + offset;
        velocity_.x = 0;
    }
    grounded_ = false;
    player_.y += velocity_.y * tick_seconds;
    for (const Box& block : blocks_) {
        if (!hits(block)) continue;
        grounded_ = velocity_.y > 0;
        player_.y = grounded_ ? block.y - player_.height - offset : block.y + block.height + offset;
        velocity_.y = 0;
    }
}

}  // namespace foothold::bench
