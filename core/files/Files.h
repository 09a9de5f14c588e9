#pragma once

#include "core/base/Bytes.h"
#include "core/base/Error.h"

#include <QByteArray>
#include <QStringList>

namespace raptor {

/// Every std::string here is UTF-8.
inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline ByteView viewOf(const QByteArray& data) {
    return {reinterpret_cast<const std::uint8_t*>(data.constData()), static_cast<std::size_t>(data.size())};
}

inline ByteView viewOf(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline QByteArray toQByteArray(ByteView data) {
    return {reinterpret_cast<const char*>(data.data()), static_cast<qsizetype>(data.size())};
}

/// A path as messages show it: on one line, with the system's separators.
std::string displayPath(const QString& path);

/// "PATH: cause"
Error fileError(const QString& path, std::string_view cause);

/// Runs `work`, and puts the path in front of any error that it throws.
template <typename Work>
decltype(auto) withinFile(const QString& path, Work&& work) {
    return within(displayPath(path), std::forward<Work>(work));
}

/// Refuses a file larger than `limit` (see Limits.h) before reading it. Errors name the file.
Bytes readFileBytes(const QString& path, std::size_t limit);

/// Creates missing folders, and replaces the file in one step or not at all. Keeps its permissions and writes
/// through a symbolic link. Errors name the file.
void writeFileAtomically(const QString& path, ByteView data);

/// In any letter case, with "2" before "10".
void sortByName(QStringList& paths);

/// Creates a folder and its missing parents.
void createFolder(const QString& path);

/// In lower-case hexadecimal.
std::string sha256Of(ByteView data);

} // namespace raptor
