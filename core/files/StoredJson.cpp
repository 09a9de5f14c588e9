#include "core/files/StoredJson.h"

#include "core/base/Limits.h"

#include <QJsonDocument>

#include <fmt/format.h>

namespace raptor {

Bytes StoredJson::encode(QJsonObject content) const {
    content["format"] = format;
    content["version"] = version;
    const QByteArray text = QJsonDocument(content).toJson();
    return {text.begin(), text.end()};
}

QJsonObject StoredJson::read(const QString& path) const {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(toQByteArray(readFileBytes(path, limits::mebibyte)), &error);
    if (error.error != QJsonParseError::NoError) {
        throw fileError(path, fmt::format("byte {}: {}", error.offset, error.errorString().toStdString()));
    }
    const int found = document["version"].toInt();
    if (document["format"].toString() != format || found < 1) {
        throw fileError(path, fmt::format("this is not a {} file", format));
    }
    if (found > version) {
        throw fileError(path, laterVersion(found, version).what());
    }
    return document.object();
}

Error laterVersion(std::int64_t found, int known) {
    return Error(fmt::format("it has version {}, from a later release; this one reads up to version {}", found, known));
}

} // namespace raptor
