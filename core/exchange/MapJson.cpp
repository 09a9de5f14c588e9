#include "core/exchange/MapJson.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/merge/GroupAlignment.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <set>

namespace raptor {
namespace {

constexpr ValueRange int32Range;
constexpr ValueRange bankRange{0, bankCount - 1};

struct ActorKey {
    std::string_view name;
    std::int32_t Actor::* member;
    ValueRange usable;
};

/// `level` follows these, and may be any unsigned number.
constexpr auto actorKeys = std::to_array<ActorKey>({
    {"link", &Actor::link, {-1, 1}},
    {"slib", &Actor::type, {0, int32Range.max}},
    {"x", &Actor::column, {0, mapColumns - 1}},
    {"y", &Actor::row, {0, mapRows - 1}},
    {"game", &Actor::bank, bankRange},
});

/// The browser editor's labels. They are wrong for the secret gates, but nothing reads them back.
std::string_view browserGateName(int gate) {
    constexpr auto names =
        std::to_array<std::string_view>({"unused", "secret1", "secret2", "easy", "medium", "hard", "secret3"});
    return names[hasIndex(names, gate) ? gate : 0];
}

void writeCells(JsonWriter& json, const Level& level) {
    json.beginArray();
    for (int row = 0; row < mapRows; ++row) {
        json.beginArray();
        for (int column = 0; column < mapColumns; ++column) {
            writeCellJson(json, level.at({column, row}));
        }
        json.end();
    }
    json.end();
}

void writeActors(JsonWriter& json, const Level& level) {
    json.beginArray();
    for (const Actor& actor : level.actors()) {
        beginActorJson(json, actor);
        json.key("level_name").text(browserGateName(actor.gate));
        json.end();
    }
    json.end();
}

void readCells(const JsonNode& rows, Level& level) {
    const std::set<Cell> known(level.cells.begin(), level.cells.end());
    rows.arraySize(mapRows, mapRows);
    for (int row = 0; row < mapRows; ++row) {
        const JsonNode cells = rows.at(row);
        cells.arraySize(mapColumns, mapColumns);
        for (int column = 0; column < mapColumns; ++column) {
            const JsonNode node = cells.at(column);
            const Cell cell = readCellJson(node);
            if (!known.contains(cell)) {
                node["fgame"].number(bankRange);
            }
            level.at({column, row}) = cell;
        }
    }
}

std::vector<Actor> readActors(const JsonNode& list, const std::vector<Actor>& current) {
    std::set<std::vector<std::int32_t>> known;
    for (const Actor& actor : current) {
        known.insert(valuesOf({.actors = {actor}}));
    }
    std::vector<Actor> actors;
    const int count = list.arraySize(0, limits::actors);
    for (int index = 0; index < count; ++index) {
        const JsonNode node = list.at(index);
        const bool isHead = actors.empty() || actors.back().endsGroup();
        const Actor& actor = actors.emplace_back(readActorJson(node, int32Range.min));
        if (known.contains(valuesOf({.actors = {actor}}))) {
            continue;
        }
        for (const ActorKey& key : actorKeys) {
            node[key.name].number(key.usable);
        }
        if (isHead && actor.row > lastHeadRow) {
            node["y"].fail(
                fmt::format("a group headed on row {} never spawns; the most is {}", actor.row, lastHeadRow));
        }
    }
    const auto endsOpen = [](const std::vector<Actor>& all) { return !all.empty() && !all.back().endsGroup(); };
    if (endsOpen(actors) && !endsOpen(current)) {
        list.at(count - 1)["link"].fail("the last actor must end its group, with 1 or -1");
    }
    return actors;
}

} // namespace

Cell readCellJson(const JsonNode& node) {
    const int tile = node["flats"].number(int16Range);
    return Cell::of(tile, node["fgame"].number(int16Range));
}

void writeCellJson(JsonWriter& json, Cell cell) {
    json.beginObject();
    json.key("flats").number(cell.tile);
    json.key("fgame").number(cell.bank);
    json.end();
}

Actor readActorJson(const JsonNode& node, int leastGate) {
    Actor actor;
    for (const ActorKey& key : actorKeys) {
        actor.*key.member = node[key.name].number();
    }
    actor.gate = static_cast<std::int32_t>(node["level"].integer(leastGate, std::numeric_limits<std::uint32_t>::max()));
    return actor;
}

void beginActorJson(JsonWriter& json, const Actor& actor) {
    json.beginObject();
    for (const ActorKey& key : actorKeys) {
        json.key(key.name).number(actor.*key.member);
    }
    json.key("level").number(static_cast<std::uint32_t>(actor.gate));
}

std::string writeMapJson(const Level& level, std::string_view name) {
    JsonWriter json;
    json.beginObject();
    json.key("name").text(name);
    json.key("rows").number(mapRows);
    json.key("cols").number(mapColumns);
    writeCells(json.key("tiles"), level);
    writeActors(json.key("sprites"), level);
    json.end();
    return json.result();
}

Level readMapJson(ByteView file, const Level& current) {
    const JsonNode root = JsonNode::parse(file);
    if (!root.has("tiles") && !root.has("sprites")) {
        throw Error(R"(this is not a map: it has no "tiles" and "sprites")");
    }
    Level level = current;
    readCells(root["tiles"], level);
    level.setActors(readActors(root["sprites"], current.actors()));
    return level;
}

} // namespace raptor
