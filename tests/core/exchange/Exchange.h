#pragma once

#include "core/exchange/ItemExchange.h"
#include "core/files/Files.h"
#include "core/project/ItemReference.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {

inline Bytes bytesOf(const Project& project, std::string_view item) {
    const ByteView bytes = project.item(resolveItem(project, item))->bytes();
    return {bytes.begin(), bytes.end()};
}

inline QByteArray exported(const Project& project, std::string_view item, FileFormat format) {
    return toQByteArray(exportItemData(project, resolveItem(project, item), format));
}

inline Notes importInto(Project& project, std::string_view item, FileFormat format, const QByteArray& file,
                        const ImportOptions& options = {}) {
    return importItemData(project, resolveItem(project, item), format, viewOf(file), options);
}

/// The error of an import into the small game, which must leave it as it was.
inline std::string refusal(std::string_view item, FileFormat format, const QByteArray& file) {
    Project project = smallGame();
    std::string error = errorOf([&] { importInto(project, item, format, file); });
    EXPECT_TRUE(project == smallGame()) << error;
    return error;
}

inline testing::AssertionResult hasNote(const Notes& notes, std::string_view part) {
    return contains(testing::PrintToString(notes), part);
}

/// Replaces the first occurrence, which must exist.
inline QByteArray edited(QByteArray text, const QByteArray& from, const QByteArray& to) {
    const qsizetype at = text.indexOf(from);
    EXPECT_GE(at, 0) << from.toStdString();
    return text.replace(std::max<qsizetype>(at, 0), from.size(), to);
}

} // namespace raptor::test
