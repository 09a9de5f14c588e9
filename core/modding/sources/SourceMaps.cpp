#include "core/modding/sources/SourceMaps.h"

#include "core/base/Limits.h"
#include "core/base/Stop.h"
#include "core/edit/SpawnOrder.h"
#include "core/project/Edits.h"
#include "core/project/Names.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// A group on its way into a map.
struct PlacedGroup {
    int turn = 0;
    NamedGroup named;
};

SpawnGroup groupIn(const SourceSection& section, const SourceScope& scope) {
    const bool isOffMap = section.find("off-map") != nullptr;
    SpawnGroup group;
    std::map<std::size_t, int> links;
    for (const SourceLine& line : section.body) {
        if (line.key != "actor") {
            continue;
        }
        const bool hasLink = line.words.size() > 6;
        if (line.word(1) != "row" || line.word(3) != "column" || (hasLink && line.word(6) != "link")) {
            line.fail("expected a line such as: actor 12 row 100 column 4 easy");
        }
        if (hasLink) {
            links[group.actors.size()] = line.number(7);
        }
        const auto gate = std::ranges::find(gateWords, line.word(5));
        if (gate == gateWords.end() && !numberIn(line.word(5))) {
            line.fail(inQuotes(line.word(5)) + " is not easy, medium, hard, or secret1 to secret3");
        }
        const TypeRef type = scope.typeIn(line, 0);
        group.actors.push_back(
            {.type = type.type,
             .column = line.number(4, isOffMap ? ValueRange() : ValueRange{0, mapColumns - 1}),
             .row = line.number(2, isOffMap ? ValueRange() : ValueRange{0, mapRows - 1}),
             .bank = type.bank,
             .gate = gate == gateWords.end() ? line.number(5) : static_cast<int>(gate - gateWords.begin())});
    }
    if (!group.actors.empty()) {
        writeLinks(group);
    }
    for (const auto& [index, link] : links) {
        group.actors[index].link = link;
    }
    return group;
}

/// Groups that start on one row spawn in their turns. In an unsorted map all groups count as on one row.
std::vector<NamedGroup> placeGroups(const std::string& map, Level& level,
                                    std::span<const SourceSection* const> sections, bool isSorted, SourceScope& scope) {
    std::vector<PlacedGroup> placed;
    std::set<int> replaced;
    for (const SourceSection* section : sections) {
        throwIfStopped();
        std::string name = section->head.word(1);
        if (numberIn(name)) {
            name = std::to_string(*replaced.insert(section->head.number(1, {0, countOf(level.groups) - 1})).first);
        } else {
            requireStableName(section->head, name);
        }
        scope.claim(fmt::format("group {} {}", map, name), section->head);
        if (SpawnGroup group = groupIn(*section, scope); !group.actors.empty()) {
            const SourceLine* turn = section->find("turn");
            placed.push_back({turn ? turn->number(0, {.min = 0}) : 0, {name, std::move(group)}});
        }
    }
    std::ranges::sort(placed, {}, [](const PlacedGroup& entry) { return std::tie(entry.turn, entry.named.name); });
    const auto rowOf = [&](const SpawnGroup& group) { return isSorted ? group.headRow() : 0; };
    std::map<int, std::vector<const SpawnGroup*>, std::greater<>> rows;
    for (int index = 0; index < countOf(level.groups); ++index) {
        if (!replaced.contains(index)) {
            rows[rowOf(level.groups[index])].push_back(&level.groups[index]);
        }
    }
    std::vector<NamedGroup> inOrder;
    std::map<int, int> nextTurns;
    for (const auto& [turn, named] : placed) {
        std::vector<const SpawnGroup*>& row = rows[rowOf(named.group)];
        int& next = nextTurns[rowOf(named.group)];
        next = std::clamp(turn, next, countOf(row));
        row.insert(row.begin() + next++, &named.group);
        inOrder.push_back(named);
    }
    std::vector<Actor> actors;
    for (const auto& [row, groups] : rows) {
        for (const SpawnGroup* group : groups) {
            actors.insert(actors.end(), group->actors.begin(), group->actors.end());
        }
    }
    if (countOf(actors) > limits::actors) {
        sections.back()->head.fail(fmt::format("a map cannot hold more than {} actors", limits::actors));
    }
    level.setActors(actors);
    return inOrder;
}

void paintRow(const std::string& map, Level& level, const SourceLine& line, SourceScope& scope) {
    const int row = line.number(0, {0, mapRows - 1});
    for (int column = 0; column < mapColumns; ++column) {
        if (line.word(1 + column) != ".") {
            scope.claim(fmt::format("cell {} {} {}", map, row, column), line);
            level.at({column, row}) = scope.tileIn(line, 1 + column);
        }
    }
}

} // namespace

void buildMaps(const Sources& sources, SourceScope& scope, BuiltSources& built, Labels& labels) {
    Project& game = built.game;
    std::map<std::string, std::array<std::vector<const SourceSection*>, 2>> maps;
    for (const SourceSection& section : sources.sections) {
        if (section.head.key == "map" || section.head.key == "group") {
            if (!parseMapName(section.head.word(0)) || !game.level(section.head.word(0))) {
                section.head.fail("the game has no level " + inQuotes(section.head.word(0)));
            }
            maps[toUpperAscii(section.head.word(0))][section.head.key == "map" ? 0 : 1].push_back(&section);
        }
    }
    for (const auto& [map, sections] : maps) {
        Level level = *game.level(map);
        bool isSorted = true;
        for (const SourceSection* section : sections[0]) {
            for (const SourceLine& line : section->body) {
                if (line.key == "row") {
                    paintRow(map, level, line, scope);
                }
            }
            isSorted = isSorted && !section->find("unsorted");
            scope.readLabel(*section, map, labels[*parseMapName(map)]);
        }
        if (!sections[1].empty()) {
            if (std::vector<NamedGroup> placed = placeGroups(map, level, sections[1], isSorted, scope);
                !placed.empty()) {
                built.groups[map] = std::move(placed);
            }
        }
        game.replace(*game.locate(map), Item::from(game.item(map)->label(), std::move(level)));
    }
}

} // namespace raptor
