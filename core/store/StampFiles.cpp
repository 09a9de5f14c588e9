#include "core/store/StampFiles.h"

#include "core/edit/ClipCodec.h"
#include "core/files/StoredJson.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace raptor {
namespace {

constexpr StoredJson stampFormat{"raptor-editor-stamp", 1};

Stamp readStamp(const QString& path) {
    const QJsonObject object = stampFormat.read(path);
    const Clip clip = withinFile(path, [&] {
        const QByteArray data = QByteArray::fromBase64(object["clip"].toString().toLatin1());
        return within("clip", [&] { return decodeClip(viewOf(data)); });
    });
    return {object["name"].toString(), std::clamp(object["slot"].toInt(), 0, stampSlots), clip, path};
}

void store(const Stamp& stamp) {
    const QString clip = QString::fromLatin1(toQByteArray(encodeClip(stamp.clip)).toBase64());
    writeFileAtomically(stamp.path, stampFormat.encode({{"name", stamp.name}, {"slot", stamp.slot}, {"clip", clip}}));
}

} // namespace

StampFolder readStamps(const QString& folder) {
    StampFolder result;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            result.stamps.push_back(readStamp(file.filePath()));
        } catch (const Error& error) {
            result.errors.emplace_back(error.what());
        }
    }
    std::ranges::stable_sort(result.stamps, {}, [](const Stamp& stamp) {
        return std::pair(stamp.slot == 0 ? stampSlots + 1 : stamp.slot, stamp.name.toCaseFolded());
    });
    return result;
}

void writeStamp(const QString& folder, Stamp stamp) {
    if (stamp.path.isEmpty()) {
        // The name is the user's text, so it stays out of the file name.
        stamp.path = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
    }
    store(stamp);
    for (Stamp& other : readStamps(folder).stamps) {
        if (stamp.slot != 0 && other.slot == stamp.slot && other.path != stamp.path) {
            other.slot = 0;
            store(other);
        }
    }
}

void removeStamp(const Stamp& stamp) {
    if (QFile file(stamp.path); file.exists() && !file.remove()) {
        throw fileError(stamp.path, file.errorString().toStdString());
    }
}

} // namespace raptor
