#include "core/base/ByteWriter.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/edit/Usage.h"
#include "core/exchange/mods/ModSummary.h"
#include "core/format/Menu.h"
#include "core/mod/DeltaSector.h"
#include "core/modding/Installing.h"
#include "core/modding/sources/SourceWriter.h"
#include "core/project/Names.h"
#include "tests/core/mod/ModGames.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/SmallGame.h"

#include <algorithm>

namespace raptor::fuzz {
namespace {

void editFirstMap(Project& game) {
    test::paint(game, test::firstMap, {1, 1}, 3);
    editLevel(game, test::firstMap, [](Level& level) {
        deleteActors(level, {level.groups.front().head().id});
        addActor(level, {.type = 1, .row = 60});
    });
}

void editRecords(Project& game) {
    editType(game, {0, 0}, [](EnemyType& type) { type.hits = type.flightx[3] = 77; });
    makeDestructible(game, Cell::of(1, 0), 2);
}

void addType(Project& game) {
    const TypeRef type = duplicateType(game, {0, 2});
    replaceGraphic(game, type, std::vector(2, decodePicture(test::solidSprite(4, 4, 9))), GraphicScope::Shared);
    editLevel(game, test::secondMap, [&](Level& level) { addActor(level, {.type = type.type, .row = 90}); });
}

/// What only the extended form can hold.
void editAnything(Project& game) {
    addTiles(game, 0, std::array{decodePicture(test::solidTile(50))});
    replaceType(game, {0, 0}, {0, 1});
    deleteType(game, {0, 0});
    game.replaceBytes({0, 0}, {'Y', 'o'});
}

void readModFile(ByteView file, int variant) {
    // A game that has been edited too, so that there is something to merge.
    static const std::array games{tinyGame(), test::editedCopy(test::editedCopy(tinyGame(), addType), editFirstMap),
                                  test::editedCopy(test::editedCopy(tinyGame(), editRecords), editAnything)};
    const std::optional<Mod> mod = attempt([&] { return readMod(file); });
    if (!mod) {
        return;
    }
    std::ranges::for_each(summariseMod(*mod), requireOneLine);
    const Project& game = games[variant % games.size()];
    const std::optional<MergeResult> result = attempt([&] { return applyMod(tinyGame(), game, *mod); });
    if (!result) {
        return;
    }
    std::ranges::for_each(result->notes, requireOneLine);
    require(applyMod(tinyGame(), game, test::parseMod(writeMod(*mod))).project == result->project,
            "a mod does the same after it is written again");
    std::set<std::string> modWins;
    for (const MergeConflict& conflict : result->conflicts) {
        requireOneLine(conflict.text);
        modWins.insert(conflict.id);
    }
    attempt([&] { describeDifferences(game, applyMod(tinyGame(), game, *mod, modWins).project); });
}

const SourceFiles& sampleSources() {
    static const SourceFiles files = [] {
        Project game = tinyGame();
        for (const auto edit : {editFirstMap, editRecords, addType, editAnything}) {
            edit(game);
        }
        return writeSources(tinyGame(), wholeMod(tinyGame(), game, {"A title"}));
    }();
    return files;
}

/// One file may hold all the sections of a folder. The pictures and texts that it can name are the sample's.
void readSourceText(ByteView file, int /*variant*/) {
    const auto load = [](const std::string& path) {
        return sampleSources().contains(path) ? sampleSources().at(path) : throw Error("there is no such file");
    };
    const auto sources = attempt([&] { return parseSources("", {{std::string(mainSource), copyOf(file)}}, load); });
    const auto built = sources ? attempt([&] { return buildSources(*sources, tinyGame()); }) : std::nullopt;
    const auto mod =
        built ? attempt([&] { return wholeMod(tinyGame(), built->finished(), infoOf(*sources)); }) : std::nullopt;
    const auto files =
        mod ? attempt([&] { return writeSources(tinyGame(), *mod, sources->files, *built); }) : std::nullopt;
    if (files) {
        require(infoOf(parseSources("", *files, load)) == mod->info,
                "a folder says the same after it is written again");
    }
}

/// With the twelve fields that Delta Sector looks for.
Bytes sectorMenu() {
    Menu menu;
    while (menu.fields.size() < 12) {
        menu.setText(menu.append({}), "SECTOR");
    }
    return encodeMenu(menu);
}

Project gameOfAllLevels() {
    std::vector<ItemPtr> maps;
    for (int number = 0; number < 27; ++number) {
        maps.push_back(Item::from({ItemName(mapName({1 + number / 9, 1 + number % 9}))}, Level()));
    }
    Project game;
    game.setArchive(1, Archive(maps));
    return game;
}

void readSectorMenu(ByteView file, int /*variant*/) {
    static const Project originals = gameOfAllLevels();
    Project game = originals;
    game.setArchive(0, Archive({test::makeItem("SHIPCOMP_SWD", copyOf(file))}));
    const bool isAdded = attempt([&] { addDeltaSector(game, originals); });
    require(hasDeltaSector(game) == isAdded, "Delta Sector is added whole or not at all");
}

} // namespace

Parsers modParsers() {
    std::vector<Bytes> seeds;
    for (const auto edit : {editFirstMap, editRecords, addType, editAnything}) {
        seeds.push_back(copyOf(writeMod(test::modBetween(tinyGame(), test::editedCopy(tinyGame(), edit), {"Title"}))));
    }
    return {{seeds, readModFile, 3, true}, {{sectorMenu()}, readSectorMenu}};
}

Parsers sourceParsers() {
    Bytes seed;
    for (const auto& [path, data] : sampleSources()) {
        if (path.ends_with(sourceSuffix)) {
            seed.insert(seed.end(), data.begin(), data.end());
        }
    }
    return {{{seed}, readSourceText, 1, true}};
}

} // namespace raptor::fuzz
