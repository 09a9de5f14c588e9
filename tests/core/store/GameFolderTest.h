#pragma once

#include "core/base/Limits.h"
#include "core/project/Edits.h"
#include "core/project/Names.h"
#include "core/store/Backups.h"
#include "core/store/Save.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace raptor::test {

/// Every file and folder below one folder, by relative path.
using Tree = std::map<std::string, Bytes>;

inline Bytes bytesOf(const QString& path) {
    return readFileBytes(path, limits::archiveBytes);
}

inline Tree treeOf(const QString& folder) {
    Tree tree;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry = entries.nextFileInfo();
        tree[QDir(folder).relativeFilePath(entry.filePath()).toStdString()] =
            entry.isDir() ? Bytes() : bytesOf(entry.filePath());
    }
    return tree;
}

inline std::string temporaryFilesIn(const QString& folder) {
    std::string names;
    for (const auto& [name, bytes] : treeOf(folder)) {
        names += name.find(".raptor-") == std::string::npos ? "" : name + " ";
    }
    return names;
}

inline void writeArchives(const QString& folder, const Project& project) {
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = project.archive(number)) {
            writeFileAtomically(folder + '/' + toQString(archiveFileName(number)), archive->encode());
        }
    }
}

/// Changes archive 1.
inline Project withHits(Project project, int hits) {
    editType(project, {0, 0}, [hits](EnemyType& type) { type.hits = hits; });
    return project;
}

/// Changes no archive.
inline Project withName(Project project, const std::string& name, int type = 0) {
    project.setLabel(TypeRef{0, type}, {name});
    return project;
}

/// Changes archive 0.
inline Project withGreeting(Project project, std::uint8_t letter) {
    project.replaceBytes(project.locate("HELLO_TXT").value(), {letter});
    return project;
}

/// Starts each test with smallGame() in `folder`.
class GameFolderTest : public testing::Test {
protected:
    GameFolderTest() { writeArchives(folder, smallGame()); }

    QString pathOf(const QString& name) const { return folder + '/' + name; }
    void startAfresh() const {
        QDir(folder).removeRecursively();
        writeArchives(folder, smallGame());
    }

    /// In memory where the system offers it: these tests flush thousands of times.
    QTemporaryDir temporary{(QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath()) + "/raptor-XXXXXX"};
    QString root = QFileInfo(temporary.path()).canonicalFilePath();
    QString folder = root + QString::fromUtf8("/Räptor 游戏 [1]");
};

} // namespace raptor::test
