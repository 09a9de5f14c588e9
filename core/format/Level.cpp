#include "core/format/Level.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr std::size_t actorCountOffset = 8;
constexpr std::array actorFields{&Actor::link, &Actor::type, &Actor::column, &Actor::row, &Actor::bank, &Actor::gate};

std::string tooManyActors(int count) {
    return fmt::format("{} actors are more than the limit of {} for a map", count, limits::actors);
}

std::uint32_t sizeFor(int actorCount) {
    return static_cast<std::uint32_t>(Level::actorsOffset + Level::actorSize * actorCount);
}

} // namespace

int Level::actorCount() const {
    int count = 0;
    for (const SpawnGroup& group : groups) {
        count += countOf(group.actors);
    }
    return count;
}

std::vector<Actor> Level::actors() const {
    std::vector<Actor> list;
    list.reserve(actorCount());
    for (const SpawnGroup& group : groups) {
        list.insert(list.end(), group.actors.begin(), group.actors.end());
    }
    return list;
}

void Level::setActors(std::span<const Actor> list) {
    groups.clear();
    for (Actor actor : list) {
        if (groups.empty() || groups.back().actors.back().endsGroup()) {
            groups.push_back({newGroupId(), {}});
        }
        actor.id = newActorId();
        groups.back().actors.push_back(actor);
    }
}

const Actor* Level::findActor(ActorId id) const {
    const SpawnGroup* group = groupOf(id);
    return group ? &*std::ranges::find(group->actors, id, &Actor::id) : nullptr;
}

const SpawnGroup* Level::groupOf(ActorId id) const {
    const auto found = std::ranges::find_if(groups, [id](const SpawnGroup& group) {
        return std::ranges::find(group.actors, id, &Actor::id) != group.actors.end();
    });
    return found == groups.end() ? nullptr : &*found;
}

Level decodeLevel(ByteView data) {
    if (data.size() < Level::actorsOffset) {
        ByteReader::failAt(data.size(),
                           fmt::format("the map is cut short: its cells alone need {} bytes", Level::actorsOffset));
    }
    ByteReader reader(data);
    Level level;
    const std::uint32_t sizeField = reader.u32();
    level.offsetField = reader.u32();
    const std::int32_t count = reader.i32();
    const std::size_t room = (data.size() - Level::actorsOffset) / Level::actorSize;
    if (count < 0 || static_cast<std::size_t>(count) > room) {
        ByteReader::failAt(actorCountOffset, fmt::format("the actor count is {}, but the map holds {}", count, room));
    }
    if (count > limits::actors) {
        ByteReader::failAt(actorCountOffset, tooManyActors(count));
    }
    level.sizeFieldExcess = sizeField - sizeFor(count);

    for (Cell& cell : level.cells) {
        cell.tile = reader.i16();
        cell.bank = reader.i16();
    }
    std::vector<Actor> actors(count);
    for (Actor& actor : actors) {
        for (const auto field : actorFields) {
            actor.*field = reader.i32();
        }
    }
    level.setActors(actors);
    const ByteView spare = reader.bytes(reader.remaining());
    level.spare.assign(spare.begin(), spare.end());
    return level;
}

Bytes encodeLevel(const Level& level) {
    const int count = level.actorCount();
    if (count > limits::actors) {
        throw Error(tooManyActors(count));
    }
    ByteWriter writer;
    writer.reserve(sizeFor(count) + level.spare.size());
    writer.int32(sizeFor(count) + level.sizeFieldExcess);
    writer.int32(level.offsetField);
    writer.int32(count);
    for (const Cell& cell : level.cells) {
        writer.int16(cell.tile);
        writer.int16(cell.bank);
    }
    for (const SpawnGroup& group : level.groups) {
        for (const Actor& actor : group.actors) {
            for (const auto field : actorFields) {
                writer.int32(actor.*field);
            }
        }
    }
    writer.bytes(level.spare);
    return writer.take();
}

} // namespace raptor
