#include "core/encounters/Streams.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/encounters/TypeProfile.h"
#include "core/pilot/Rating.h"

namespace raptor::encounters {
namespace {

/// A stream ends at a longer pause than this, in rows, or when it has this many rows or actors.
constexpr int longestPause = 2;
constexpr int mostStreamRows = 8;
constexpr int mostStreamActors = 14;

struct OpenStream {
    std::set<std::string_view> pictures;
    ActorIds actors;
    int firstRow = 0;
    int lastRow = 0;
    bool hasBoss = false;
    bool hasPickup = false;
};

} // namespace

std::vector<Encounter> streamsOf(const Project& project, const MapEntry& map) {
    const Level* level = project.item(map.id)->level();
    if (!level) {
        return {};
    }
    const Banks banks(project);
    std::vector<OpenStream> streams;
    for (const SpawnGroup& group : level->groups) {
        OpenStream next{.firstRow = group.headRow(), .lastRow = group.headRow()};
        for (const Actor& actor : group.actors) {
            const EnemyType* type = banks.type(typeOf(actor));
            if (type && isGateOpen(actor.gate, Difficulty::Elite, false) && graphicHeader(project, *type)) {
                next.pictures.insert(type->iname.text());
                next.actors.insert(actor.id);
                next.hasBoss |= type->bossflag != 0;
                next.hasPickup |= dropOf(*type).has_value();
            }
        }
        if (next.actors.empty() || next.firstRow < topHeadRow || next.firstRow > lastHeadRow) {
            continue;
        }
        const auto recent = streams.rbegin() + std::min(countOf(streams), mostStreamActors);
        const auto joined = std::find_if(streams.rbegin(), recent, [&](const OpenStream& stream) {
            return stream.pictures.contains(*next.pictures.begin()) && stream.hasBoss == next.hasBoss &&
                   std::abs(stream.lastRow - next.firstRow) <= longestPause &&
                   stream.firstRow - next.firstRow < mostStreamRows &&
                   countOf(stream.actors) + countOf(next.actors) <= mostStreamActors;
        });
        if (joined == recent) {
            streams.push_back(std::move(next));
        } else {
            joined->pictures.merge(next.pictures);
            joined->actors.merge(next.actors);
            joined->lastRow = next.lastRow;
            joined->hasPickup |= next.hasPickup;
        }
    }

    std::vector<Encounter> list;
    for (const OpenStream& stream : streams) {
        Encounter& encounter = list.emplace_back(Encounter{.clip = copyClip(*level, {}, stream.actors),
                                                           .map = map.name,
                                                           .origin = clipOrigin(*level, {}, stream.actors),
                                                           .hasBoss = stream.hasBoss,
                                                           .hasPickup = stream.hasPickup});
        for (const SpawnGroup& group : encounter.clip.groups) {
            for (const Actor& actor : group.actors) {
                ++encounter.gates[actor.gate - gate::easy];
            }
        }
    }
    return list;
}

void mergeRepeats(std::vector<Encounter>& list) {
    std::map<std::vector<std::array<int, 4>>, std::size_t> known;
    std::vector<Encounter> kept;
    for (Encounter& encounter : list) {
        std::vector<std::array<int, 4>> shape;
        for (const SpawnGroup& group : encounter.clip.groups) {
            for (const Actor& actor : group.actors) {
                shape.push_back({actor.row, actor.column, actor.bank, actor.type});
            }
        }
        std::ranges::sort(shape);
        if (const auto [entry, isNew] = known.try_emplace(std::move(shape), kept.size()); isNew) {
            kept.push_back(std::move(encounter));
        } else {
            ++kept[entry->second].uses;
        }
    }
    list = std::move(kept);
}

Level stageOf(const Project& project, const Encounter& encounter) {
    Level level;
    level.cells = project.level(encounter.map)->cells;
    // The very first row spawns out of step with the others.
    pasteClip(level, encounter.clip, {encounter.origin.column, lastHeadRow - encounter.clip.bounds().height});
    return level;
}

void flyEncounter(const Project& project, Encounter& encounter, int seeds, const Effort& effort) {
    const Level level = stageOf(project, encounter);
    const Flight loaded(project, level);
    const int start = frameOfTriggerRow(level.groups.front().headRow());
    int frames = 0;
    for (const SpawnGroup& group : level.groups) {
        for (std::size_t member = 0; member < group.actors.size(); ++member) {
            TypePath path = pathOfActor(loaded.mission(), countOf(encounter.paths), group.headRow());
            frames = std::max(frames, frameOfTriggerRow(group.headRow()) + path.frames - start);
            encounter.paths.push_back(std::move(path.onScreen));
        }
    }
    if (const std::optional<Rating> rating = rate(loaded, {}, seeds, {.cancelled = effort.cancelled})) {
        encounter.danger = rating->danger();
        // What never leaves lasts until the pilot has destroyed it.
        frames = frames < lastFlightFrame ? frames : std::max(rating->flights.front().lastFrame - start, 0);
    }
    encounter.seconds = frames / framesPerSecond;
}

} // namespace raptor::encounters
