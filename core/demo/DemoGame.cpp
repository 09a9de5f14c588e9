#include "core/demo/DemoGame.h"

#include "core/demo/Attract.h"
#include "core/demo/Forces.h"
#include "core/demo/HelpScreen.h"
#include "core/demo/Landscape.h"
#include "core/demo/art/BuiltIns.h"
#include "core/demo/art/Lettering.h"
#include "core/demo/sound/Effects.h"
#include "core/demo/sound/Instruments.h"
#include "core/demo/sound/Tunes.h"
#include "core/project/Names.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

using namespace demo;

constexpr int instrumentsIndex = 14;
constexpr int firstSongIndex = 89;
constexpr int effectsStartIndex = 98;
constexpr int effectsEndIndex = 229;
constexpr int helpScreenIndex = 56;
constexpr int libraryIndex = 252;
constexpr int firstRecordingIndex = 263;
constexpr int firstFreeIndex = 737;
constexpr int digitalSoundOffset = 4;

constexpr std::string_view briefing = "TEXT_POS 20 20\r\n"
                                      "MISSION BRIEFING\r\n"
                                      "TEXT_DOWN 6\r\n"
                                      "Wave 1: cross the farms and clear the coast.\r\n"
                                      "Wave 2: follow the canyon to the oil fields.\r\n"
                                      "Wave 3: break into the fortress on the volcano.\r\n"
                                      "\x1A";

class ArchiveBuilder {
public:
    /// The next item gets this index. Places that get no item stay empty.
    ArchiveBuilder& at(int index) {
        next_ = index;
        return *this;
    }
    void add(std::string_view name, Bytes bytes = {}) {
        items_.resize(std::max(countOf(items_), next_ + 1), filler_);
        items_[next_++] = Item::fromBytes({ItemName(name)}, std::move(bytes));
    }
    Archive take() { return Archive(std::move(items_)); }

private:
    ItemPtr filler_ = Item::fromBytes({}, {});
    std::vector<ItemPtr> items_;
    int next_ = 0;
};

Archive soundArchive() {
    ArchiveBuilder archive;
    archive.add("BRIEFING_TXT", Bytes(briefing.begin(), briefing.end()));
    archive.at(instrumentsIndex).add("GENMIDI_OP2", encodeInstrumentBank(makeInstruments()));
    archive.add("STARTHELP");
    archive.add("HELP1_TXT", Bytes(helpPage.begin(), helpPage.end()));
    archive.add("ENDHELP");
    const std::vector<Tune> tunes = levelTunes();
    for (int song = 0; song < countOf(tunes); ++song) {
        archive.at(firstSongIndex + song).add(fmt::format("RAP{}_MUS", song + 1), encodeMus(arrange(tunes[song])));
    }
    archive.at(effectsStartIndex).add("START_SFX");
    for (const auto& [index, name, sound] : makeEffects()) {
        archive.at(index).add(name);
        archive.at(index + digitalSoundOffset).add("", encodeSoundEffect(sound));
    }
    archive.at(effectsEndIndex).add("END_SFX");
    return archive.take();
}

Archive bankArchive() {
    const TileSet tiles;
    const Enemies enemies = makeEnemies();
    ArchiveBuilder archive;
    archive.add("PALETTE_DAT", encodePalette(makePalette()));
    archive.at(helpScreenIndex).add("HELP_SWD", encodeMenu(makeHelpScreen()));
    archive.at(libraryIndex).add(libraryName(0), encodeSpriteLibrary(enemies.library));
    archive.add(tileTableName(0), encodeTileTable(tiles.table()));
    int wave = 0;
    for (const MissionPlan& mission : {coastMission(), desertMission(), fortressMission()}) {
        Level level;
        layTiles(level, mission, tiles);
        deployForces(level, mission);
        archive.add(mapName({1, ++wave}), encodeLevel(level));
    }
    for (const BuiltInPicture& picture : builtInPictures()) {
        for (int frame = 0; frame < picture.place.count; ++frame) {
            archive.at(picture.place.first.index + frame)
                .add(picture.name,
                     encodePicture(picture.paint({frame, picture.place.count}).picture(PictureKind::Sprite)));
        }
    }
    archive.at(firstFreeIndex);
    for (const Graphic& graphic : enemies.graphics) {
        for (const Picture& frame : graphic.frames) {
            archive.add(graphic.name.text(), encodePicture(frame));
        }
    }
    archive.add(tileStartName(0));
    for (const Bytes& tile : tiles.pictures()) {
        archive.add("", tile);
    }
    archive.add(tileEndName(0));
    archive.add("FONT2_FNT", encodeFont(makeFont()));
    return archive.take();
}

} // namespace

Project makeDemoGame() {
    Project project;
    project.setArchive(0, soundArchive());
    project.setArchive(1, bankArchive());
    for (int wave = 1; wave <= 3; ++wave) {
        project.replace({1, firstRecordingIndex + wave - 1},
                        Item::fromBytes({ItemName(fmt::format("DEMO{}G1_REC", wave))},
                                        encodeDemoRecording(recordAttractFlight(project, wave))));
    }
    return project;
}

} // namespace raptor
