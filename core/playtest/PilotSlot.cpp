#include "core/playtest/PilotSlot.h"

#include "core/base/ByteWriter.h"
#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "core/playtest/CopyFiles.h"
#include "core/playtest/StartFiles.h"
#include "core/project/Campaign.h"

namespace raptor {
namespace {

constexpr int pilotSlots = 10;
/// Raptor Enhanced keeps a pilot's wave of Delta Sector in a file beside it.
constexpr auto deltaSuffix = ".SG4";

QString pilotName(int slot) {
    return QString("CHAR000%1.FIL").arg(slot);
}

/// The user may have saved a pilot of their own in its place.
void removeIfTestPilot(const QString& path) {
    try {
        const SavedPilot pilot = decodeSavedPilot(readFileBytes(path, limits::mebibyte));
        if (pilot.name == testPilotName && pilot.callsign == testPilotCallsign && QFile::remove(path)) {
            QFile::remove(path + deltaSuffix);
        }
    } catch (const Error&) {
        // Whatever it is, it is not ours.
    }
}

void writePilot(const QString& path, const Project& project, const PlayTest& test) {
    writeNewFile(path, encodeSavedPilot(testPilot(project, test)));
    if (test.map.sector == deltaSector) {
        ByteWriter wave;
        wave.int32(test.map.wave - 1);
        try {
            writeFileAtomically(path + deltaSuffix, wave.take());
        } catch (const Error&) {
            QFile::remove(path);
            throw;
        }
    }
}

} // namespace

void writeLonePilot(const QString& folder, const Project& project, const PlayTest& test) {
    createFolder(folder);
    writePilot(folder + '/' + pilotName(0), project, test);
}

PilotSlot::PilotSlot(const QString& folder, const Project& project, const PlayTest& test) {
    createFolder(folder);
    for (const QFileInfo& file : filesNamed(folder, "CHAR000?.FIL")) {
        removeIfTestPilot(file.filePath());
    }
    const auto isFree = [&](int slot) { return filesNamed(folder, pilotName(slot)).empty(); };
    // Load opens on the lowest slot in use, and goes back from there to the highest.
    isShownFirst_ = isFree(0);
    int slot = isShownFirst_ ? 0 : pilotSlots - 1;
    while (slot >= 0 && !isFree(slot)) {
        --slot;
    }
    if (slot < 0) {
        throw fileError(folder,
                        "all ten pilot slots are taken; delete a pilot in the game to make room for the test pilot");
    }
    path_ = folder + '/' + pilotName(slot);
    writePilot(path_, project, test);
}

PilotSlot::~PilotSlot() {
    removeIfTestPilot(path_);
}

} // namespace raptor
