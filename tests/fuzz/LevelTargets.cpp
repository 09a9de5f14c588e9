#include "core/check/Checker.h"
#include "core/exchange/MapJson.h"
#include "core/exchange/RecordCsv.h"
#include "core/exchange/RecordJson.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/render/FlightRenderer.h"
#include "core/render/MapPicture.h"
#include "core/sim/Timeline.h"
#include "core/sim/Trace.h"
#include "tests/fuzz/Parser.h"

namespace raptor::fuzz {
namespace {

constexpr std::string_view mapItem = "MAP1G1_MAP";
constexpr std::string_view libraryItem = "SPRITE1_ITM";
constexpr std::string_view tableItem = "FLATSG1_ITM";
constexpr int seedTypes = 2;
/// What is done with a level. Doing all of it for each input would leave time for few inputs.
enum class Use : std::uint8_t { Draw, Check, Trace, Exchange, Count };
constexpr int useCount = static_cast<int>(Use::Count);

FlightOptions optionsOf(int choice) {
    FlightOptions options{difficulties[3 - choice % 4], choice / 4 % 2 == 0, static_cast<Engine>(choice / 8 % 2)};
    if (choice % 3 == 1) {
        options.whatIf = {{{0, {20, 20}}}, {{100, 0}, {300, 1}}, {{10, {4, 146}}}};
    }
    return options;
}

void draw(const Project& project, const FlightOptions& options) {
    static const FlightRenderer renderer(gamePalette(demoGame()));
    const Timeline timeline(project, mapItem, options);
    const FlightSummary& summary = timeline.summary();
    require(summary.peakShots <= shotLimit, "no more shots fly than the game has room for");
    for (const int frame : {summary.peakFrame + 20, summary.peakFrame + 90, summary.lastFrame}) {
        renderer.render(timeline.at(frame));
    }
    timeline.pathOverGround(0);
}

void checkAndFix(const Project& project, Target target) {
    for (const Problem& problem : checkLevel(project, mapItem, target)) {
        requireOneLine(problem.message);
        if (Project fixed = project; problem.fix) {
            problem.fix->apply(fixed);
        }
    }
}

/// Returns false, having done nothing, if it is the caller's turn to export and import.
bool play(const Project& project, int variant) {
    const FlightOptions options = optionsOf(variant / useCount);
    switch (static_cast<Use>(variant % useCount)) {
    case Use::Draw: draw(project, options); return true;
    case Use::Check: checkAndFix(project, static_cast<Target>(variant / useCount % 3)); return true;
    case Use::Trace: traceFlight(project, mapItem, {options.difficulty, options.secrets, options.engine}); return true;
    default: return false;
    }
}

Project withItem(Project project, std::string_view name, ByteView file) {
    const Project before = project;
    project.replaceBytes(*project.find(name), copyOf(file));
    for (const ChangeNote& note : describeChanges(before, project)) {
        requireOneLine(note.text);
    }
    return project;
}

/// The demo game with a short first level, in which each of the first types comes twice.
Project proofingGround() {
    std::vector<Actor> actors;
    for (int number = 0; number < 2 * seedTypes; ++number) {
        actors.push_back({.type = number % seedTypes, .column = 1 + 2 * number, .row = lastHeadRow - number});
    }
    Project project = demoGame();
    editLevel(project, mapItem, [&](Level& level) {
        level.setActors(actors);
        for (int cell = 0; cell < countOf(level.cells); ++cell) {
            level.cells[cell] = Cell::of(cell % 8, 0);
        }
    });
    return project;
}

void readMap(ByteView file, int variant) {
    const Project project = withItem(demoGame(), mapItem, file);
    const Level* level = project.level(mapItem);
    require(!level || areSame(encodeLevel(*level), file), "a map keeps its bytes");
    if (!play(project, variant) && level) {
        renderMap(project, *level);
        const std::string json = writeMapJson(*level, mapItem);
        require(areSame(encodeLevel(readMapJson(viewOf(std::string_view(json)), *level)), file), "a map survives JSON");
    }
}

void readLibrary(ByteView file, int variant) {
    static const Project game = proofingGround();
    const Project project = withItem(game, libraryItem, file);
    const SpriteLibrary library = decodeSpriteLibrary(file);
    require(areSame(encodeSpriteLibrary(library), file), "a sprite library keeps its bytes");
    if (!play(project, variant)) {
        Notes notes;
        require(readLibraryJson(copyOf(writeLibraryJson(library, 0)), library) == library, "a library survives JSON");
        require(readLibraryCsv(copyOf(writeLibraryCsv(library)), library, notes) == library, "a library survives CSV");
        exportEveryWay(project, *project.find(libraryItem));
    }
}

void readTileTable(ByteView file, int variant) {
    static const Project game = proofingGround();
    const Project project = withItem(game, tableItem, file);
    const TileTable table = decodeTileTable(file);
    require(areSame(encodeTileTable(table), file), "a tile table keeps its bytes");
    if (!play(project, variant)) {
        Notes notes;
        require(readTileTableJson(copyOf(writeTileTableJson(table, 0)), table) == table, "a tile table survives JSON");
        require(readTileTableCsv(copyOf(writeTileTableCsv(table)), table, notes) == table, "a tile table survives CSV");
    }
}

} // namespace

Parsers mapParsers() {
    return {
        {{copyOf(demoGame().item(mapItem)->bytes()), copyOf(tinyGame().item(mapItem)->bytes())}, readMap, useCount}};
}

Parsers tableParsers() {
    std::vector<Bytes> libraries;
    const std::vector<EnemyType>& types = demoGame().item(libraryItem)->library()->types;
    for (int first = 0; first + seedTypes <= countOf(types); first += 2 * seedTypes) {
        libraries.push_back(encodeSpriteLibrary({{types.begin() + first, types.begin() + first + seedTypes}, {}}));
    }
    return {{libraries, readLibrary, useCount},
            {{copyOf(tinyGame().item(tableItem)->bytes())}, readTileTable, useCount}};
}

} // namespace raptor::fuzz
