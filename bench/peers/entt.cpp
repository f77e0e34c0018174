/* Each race gets the usage that suits it: an owning group to iterate, and none otherwise, since a
 * group slows creation down. */
#include "peers/entt.h"

#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>

#include <cstring>
#include <vector>

namespace {

struct Position {
    float x;
    float y;
};

struct Velocity {
    float x;
    float y;
};

/* The least that an archive can do: plain copies, into a buffer that is large enough. */
struct Writer {
    char *at;

    template <typename Type> void operator()(const Type &value) {
        std::memcpy(at, &value, sizeof value);
        at += sizeof value;
    }
};

struct Reader {
    const char *at;

    template <typename Type> void operator()(Type &value) {
        std::memcpy(&value, at, sizeof value);
        at += sizeof value;
    }
};

struct World {
    entt::registry registry;
    std::vector<Motion> motions;
    std::vector<entt::entity> handles;
    std::vector<entt::entity> shuffled;
    std::vector<entt::entity> passing;
    std::vector<char> buffer;
};

World *world;

entt::entity create(const Motion &motion) {
    const entt::entity entity = world->registry.create();
    world->registry.emplace<Position>(entity, motion.position[0], motion.position[1]);
    world->registry.emplace<Velocity>(entity, motion.velocity[0], motion.velocity[1]);
    return entity;
}

void fill(const Motion *motions, const int *order, int count, int with_group) {
    const auto size = static_cast<size_t>(count);
    delete world;
    world = new World;
    if (with_group) {
        static_cast<void>(world->registry.group<Position, Velocity>());
    }
    world->motions.assign(motions, motions + count);
    world->passing.resize(size);
    world->buffer.resize(size * 64 + 64);
    for (const Motion &motion : world->motions) {
        world->handles.push_back(create(motion));
    }
    for (size_t i = 0; i < size; i++) {
        world->shuffled.push_back(world->handles[static_cast<size_t>(order[i])]);
    }
}

void move() {
    world->registry.group<Position, Velocity>().each([](Position &position, const Velocity &speed) {
        position.x += speed.x;
        position.y += speed.y;
    });
}

float sum_over(const std::vector<entt::entity> &handles) {
    float total = 0;
    for (const entt::entity entity : handles) {
        total += world->registry.get<Position>(entity).x;
    }
    return total;
}

float look_up() {
    return sum_over(world->shuffled);
}

float sum() {
    return sum_over(world->handles);
}

int churn() {
    for (size_t i = 0; i < world->motions.size(); i++) {
        world->passing[i] = create(world->motions[i]);
    }
    const size_t alive = world->registry.storage<Velocity>().size();
    for (const entt::entity entity : world->passing) {
        world->registry.destroy(entity);
    }
    return static_cast<int>(alive);
}

/* The loader wants an empty registry. Clearing this one keeps its memory. */
void snapshot() {
    Writer writer{world->buffer.data()};
    Reader reader{world->buffer.data()};
    entt::registry &registry = world->registry;
    entt::snapshot{registry}.get<entt::entity>(writer).get<Position>(writer).get<Velocity>(writer);
    registry.storage<Position>().clear();
    registry.storage<Velocity>().clear();
    registry.storage<entt::entity>().clear();
    entt::snapshot_loader{registry}.get<entt::entity>(reader).get<Position>(reader).get<Velocity>(
        reader);
}

} // namespace

const Entt *entt_peer() {
    static const Entt peer = {fill, move, look_up, sum, churn, snapshot};
    return &peer;
}
