#include "core/edit/ClipCodec.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "core/store/BackupStore.h"
#include "core/store/Journal.h"
#include "core/store/Recovery.h"
#include "core/store/RecoveryFormat.h"
#include "core/store/StampFiles.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>

namespace raptor::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr const char* journalName = ".raptor-save.json";
constexpr const char* manifestName = "editor-backups/original/manifest.json";

fs::path interruptedSave() {
    return test::ownData("storage/interrupted-save-v1");
}

QString textOf(const fs::path& path) {
    return QString::fromStdString(path.string());
}

fs::path scratch(const fs::path& name) {
    static const QTemporaryDir folder;
    return folder.path().toStdString() / name;
}

Bytes unsavedWork() {
    Project edited = tinyGame();
    edited.replaceBytes({0, 0}, {'Y', 'o'});
    edited.insert(*edited.find("ENDG1TILES"), std::array{test::makeItem("", {1, 2})});
    edited.insert(*edited.find("TURRET_PIC"), std::array{test::makeItem("NEW_PIC", {3})});
    Archive shorter = *edited.archive(1);
    shorter.remove(shorter.size() - 1, 1);
    edited.setArchive(1, shorter);
    const std::vector<ItemChange> changes = diffProjects(tinyGame(), edited);
    UnsavedWork work{"game", 1'700'000'000'000, makePatches(changes, edited)};
    for (const ItemChange& change : changes) {
        work.replaced.push_back(fingerprintOf(change.before));
    }
    return encodeUnsavedWork(work);
}

void readRecovery(ByteView file, int variant) {
    if (!attempt([&] { decodeUnsavedWork(file); })) {
        return;
    }
    fs::create_directories(scratch("recovery"));
    test::writeFile(scratch("recovery/work.recovery"), file);
    const Recovery recovery = listRecoveries(textOf(scratch("recovery"))).at(0);
    for (const ItemKey& key : recovery.items) {
        requireOneLine(itemTitle(key));
    }
    const Project recovered = loadRecovery(recovery, tinyGame(), static_cast<Side>(variant % 2)).project;
    describeChanges(tinyGame(), recovered);
}

void readJournal(ByteView file, int /*variant*/) {
    test::writeFile(scratch(journalName), file);
    const std::optional<Journal> journal = attempt([&] { return Journal::read(textOf(scratch(journalName))); });
    if (!journal) {
        return;
    }
    const fs::path game = scratch("interrupted");
    fs::remove_all(game);
    fs::copy(interruptedSave(), game, fs::copy_options::recursive);
    test::writeFile(game / journalName, file);
    if (const auto opened = attempt([&] { return openGame(textOf(game)); })) {
        require(opened->damage().empty(), "no journal leaves a damaged archive");
    }
}

void readBackupManifest(ByteView file, int /*variant*/) {
    const fs::path game = scratch("backed-up");
    if (!fs::exists(game)) {
        fs::copy(interruptedSave(), game, fs::copy_options::recursive);
    }
    test::writeFile(game / manifestName, file);
    attempt([&] { loadBackup(listBackups(textOf(game)).back()); });
}

void readClip(ByteView file, int variant) {
    if (const auto clip = attempt([&] { return decodeClip(file); })) {
        require(decodeClip(encodeClip(*clip)) == *clip, "a clip survives encoding");
        clip->bounds();
        attempt([&] { validateClip(*clip, tinyGame()); });
        Level level = *tinyGame().level("MAP1G1_MAP");
        attempt([&] { pasteClip(level, *clip, {variant % mapColumns, variant * 7 % mapRows}); });
        encodeLevel(level);
    }
}

void readStamp(ByteView file, int variant) {
    const fs::path folder = scratch("stamps");
    fs::create_directories(folder);
    test::writeFile(folder / "stamp.json", file);
    const StampFolder found = readStamps(textOf(folder));
    require(found.stamps.size() + found.errors.size() == 1, "a stamp is read or reported");
    std::ranges::for_each(found.errors, requireOneLine);
    for (const Stamp& stamp : found.stamps) {
        require(stamp.slot >= 0 && stamp.slot <= stampSlots, "a stamp's slot exists");
        readClip(encodeClip(stamp.clip), variant);
    }
}

Bytes clipOfSmallMap() {
    const Level& level = *tinyGame().level("MAP1G1_MAP");
    ActorIds ids;
    for (const Actor& actor : level.groups[1].actors) {
        ids.insert(actor.id);
    }
    return encodeClip(copyClip(level, CellSet::of(CellRect{2, 99, 3, 2}), ids));
}

} // namespace

Parsers storageParsers() {
    return {{{unsavedWork()}, readRecovery, 2},
            {{test::readFile(interruptedSave() / journalName)}, readJournal, 1, true},
            {{test::readFile(interruptedSave() / manifestName)}, readBackupManifest, 1, true},
            {{clipOfSmallMap()}, readClip},
            {{test::readFile(test::ownData("stamps/v1/bridge.json"))}, readStamp, 1, true}};
}

} // namespace raptor::fuzz
