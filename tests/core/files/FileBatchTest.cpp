#include "core/files/FileBatch.h"

#include "core/files/Disk.h"
#include "tests/support/TestData.h"

#include <QDir>
#include <QTemporaryDir>

namespace raptor::test {
namespace {

std::string namesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(' ').toStdString();
}

TEST(FileBatch, ReplacesFilesAndLeavesNothingElse) {
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("a"), Bytes{1});
    {
        FileBatch batch(folder.path());
        batch.add("a", Bytes{2});
        batch.add("b", {});
        batch.commit();
    }
    EXPECT_EQ(namesIn(folder.path()), "a b");
    EXPECT_EQ(readFileBytes(folder.filePath("a"), 1), Bytes{2});
}

TEST(FileBatch, WithoutACommitItsFoldersGoToo) {
    const QTemporaryDir folder;
    FileBatch(folder.filePath("new/deeper/")).add("a", Bytes{1});
    EXPECT_TRUE(QDir(folder.path()).exists());
    EXPECT_EQ(namesIn(folder.path()), "");
}

TEST(FileBatch, ACommitThatFailsHalfWayIsUndone) {
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("a"), Bytes{1});
    writeFileAtomically(folder.filePath("c"), Bytes{1});
    {
        FileBatch batch(folder.path());
        batch.add("a", Bytes{2});
        batch.add("b", Bytes{2});
        ASSERT_TRUE(QFile::remove(partialPath(batch.add("c", Bytes{2}))));
        EXPECT_TRUE(contains(errorOf([&] { batch.commit(); }), "c: cannot put the file in place"));
    }
    EXPECT_EQ(namesIn(folder.path()), "a c");
    EXPECT_EQ(readFileBytes(folder.filePath("a"), 1), Bytes{1});
    EXPECT_EQ(readFileBytes(folder.filePath("c"), 1), Bytes{1});
}

} // namespace
} // namespace raptor::test
