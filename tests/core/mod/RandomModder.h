#pragma once

#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/LevelEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/edit/Usage.h"
#include "core/mod/DeltaSector.h"
#include "tests/core/mod/ModGames.h"

#include <random>

namespace raptor::test {

/// Edits come in three classes, each of which includes those before it.
enum class Reach : std::uint8_t { Rapmod = 7, Editor = 12, Anything = 19 };

class RandomModder {
public:
    RandomModder(const Project& base, std::uint32_t seed) : base_(base), game_(base), random_(seed) {}

    Project edited(Reach reach) {
        for (int left = 1 + below(10); left > 0; --left) {
            try {
                edit(below(static_cast<int>(reach)));
            } catch (const Error&) {
                // Earlier edits can take away what this one needs.
            }
        }
        return game_;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % std::max(limit, 1)); }
    std::uint8_t colour() { return static_cast<std::uint8_t>(1 + below(200)); }
    TypeRef type() { return {0, below(Bank(game_, 0).typeCount())}; }
    Cell tile() { return Cell::of(below(Bank(game_, 0).tileCount()), 0); }
    void onLevel(const std::function<void(Level&)>& change) { editLevel(game_, mapName({1, 1 + below(2)}), change); }

    ActorIds someActor(const Level& level) {
        return level.groups.empty() ? ActorIds() : ActorIds{level.actors()[below(level.actorCount())].id};
    }

    void edit(int kind) {
        switch (kind) {
        case 0: return onLevel([&](Level& level) { level.at({below(9), below(150)}) = tile(); });
        case 1: return onLevel([&](Level& level) { addActor(level, {.type = type().type, .row = below(140)}); });
        case 2: return onLevel([&](Level& level) { moveActors(level, someActor(level), {below(3), below(80) - 40}); });
        case 3: return onLevel([&](Level& level) { deleteActors(level, someActor(level)); });
        case 4: return editType(game_, type(), [&](EnemyType& record) { record.hits = record.flightx[3] = colour(); });
        case 5: return makeDestructible(game_, tile(), tile().tile);
        case 6: {
            const std::vector frames(1 + below(3), decodePicture(solidSprite(4, 4, colour())));
            replaceGraphic(game_, below(2) == 0 ? type() : duplicateType(game_, type()), frames, GraphicScope::Shared);
            return;
        }
        case 7: addTiles(game_, 0, std::array{decodePicture(solidTile(colour()))}); return;
        case 8: {
            const TypeRef victim = type();
            replaceType(game_, victim, type());
            return deleteType(game_, victim);
        }
        case 9: return copyLevel(game_, {1, 1}, {1, 2 + below(12)});
        case 10: return game_.replaceBytes({0, 0}, {colour(), colour()});
        case 11: return addDeltaSector(game_, base_);
        default: return oddEdit(kind);
        }
    }

    void oddEdit(int kind) {
        const ItemId id{1, below(game_.archive(1)->size())};
        const ItemPtr item = game_.sharedItem(id);
        Archive archive = *game_.archive(1);
        switch (kind) {
        case 12:
            return onLevel([&](Level& level) {
                std::vector<Actor> actors = level.actors();
                actors.insert(actors.begin() + below(countOf(actors)),
                              {{}, below(5) - 2, below(99), below(20) - 5, below(300) - 9, below(6) - 1, below(9) - 2});
                level.setActors(actors);
            });
        case 13: return editType(game_, type(), [](EnemyType& record) { record.iname = {}; });
        case 14: return game_.replaceBytes(id, Bytes(below(40), colour()));
        case 15:
            return game_.replace(
                id, Item::fromBytes({item->label().name, 1}, {item->bytes().begin(), item->bytes().end()}));
        case 16: return game_.insert(id, std::array{makeItem(below(2) == 0 ? "" : "SHIP_PIC", {colour()})});
        case 17: archive.remove(id.index, 1); break;
        default: archive.remove(id.index, 1); archive.insert(below(archive.size()), std::array{item});
        }
        game_.setArchive(1, archive);
    }

    Project base_;
    Project game_;
    std::mt19937 random_;
};

} // namespace raptor::test
