#include "core/store/StampFiles.h"

#include "core/base/Limits.h"
#include "core/files/Files.h"
#include "tests/support/TestData.h"

#include <QTemporaryDir>

namespace raptor::test {
namespace {

class StampFiles : public testing::Test {
protected:
    void add(const QString& name, int slot) const {
        writeStamp(folder, {name, slot, {TilePattern::single(Cell::of(1, 0))}});
    }

    std::string listing() const {
        QStringList entries;
        for (const Stamp& stamp : readStamps(folder).stamps) {
            entries << stamp.name + ':' + QString::number(stamp.slot);
        }
        return entries.join(' ').toStdString();
    }

    QTemporaryDir temporary;
    QString folder = temporary.filePath("stamps");
};

TEST_F(StampFiles, Version1IsRead) {
    const StampFolder found = readStamps(QString::fromStdU16String(ownData("stamps/v1").u16string()));
    ASSERT_EQ(found.stamps.size(), 1U);
    const Stamp& stamp = found.stamps.front();
    EXPECT_EQ(stamp.name.toStdString(), "Brücke");
    EXPECT_EQ(stamp.slot, 3);
    EXPECT_TRUE(stamp.clip.pattern == (TilePattern{2, 1, {Cell::of(7, 2), std::nullopt}}));
    ASSERT_EQ(stamp.clip.groups.size(), 1U);
    std::vector<std::array<int, 5>> actors;
    for (const Actor& actor : stamp.clip.groups.front().actors) {
        actors.push_back({actor.column, actor.row, actor.type, actor.bank, actor.gate});
    }
    EXPECT_EQ(actors, (std::vector<std::array<int, 5>>{{0, 0, 5, 1, 3}, {1, -1, 6, 0, 4}}));
}

TEST_F(StampFiles, TheLargestClipComesBackUnderAnyName) {
    Clip clip{{mapRows, mapRows, std::vector<std::optional<Cell>>(std::size_t{mapRows} * mapRows, Cell::of(3, 1))},
              std::vector(limits::actors, SpawnGroup{.actors = {Actor{}}})};
    for (SpawnGroup& group : clip.groups) {
        writeLinks(group);
    }
    const QString name = "../a\\b: \"é\"";
    writeStamp(folder, {name, 0, clip});
    const StampFolder found = readStamps(folder);
    ASSERT_EQ(found.stamps.size(), 1U);
    EXPECT_TRUE(found.stamps.front().name == name);
    EXPECT_TRUE(found.stamps.front().clip == clip);
}

TEST_F(StampFiles, ASlotBelongsToTheStampThatTookItLast) {
    add("b", 0);
    add("C", 2);
    add("d", 9);
    add("a", 0);
    EXPECT_EQ(listing(), "C:2 d:9 a:0 b:0");
    add("e", 2);
    EXPECT_EQ(listing(), "e:2 d:9 a:0 b:0 C:0");
}

TEST_F(StampFiles, AStampIsRenamedInPlaceAndRemoved) {
    EXPECT_EQ(listing(), "");
    add("old", 1);
    Stamp stamp = readStamps(folder).stamps.at(0);
    stamp.name = "new";
    writeStamp(folder, stamp);
    EXPECT_EQ(listing(), "new:1");
    removeStamp(stamp);
    EXPECT_EQ(listing(), "");
    EXPECT_EQ(errorOf([&] { removeStamp(stamp); }), "no error");
}

TEST_F(StampFiles, AFileThatCannotBeReadIsReportedAndLeftAlone) {
    const QString path = folder + "/odd.json";
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {R"({"format": })", "odd.json: byte "},
             {R"({"format": "raptor-editor-stamp"})", "odd.json: this is not a raptor-editor-stamp file"},
             {R"({"format": "raptor-editor-stamp", "version": 2, "slot": 1})", "odd.json: it has version 2"},
             {R"({"format": "raptor-editor-stamp", "version": 1, "clip": "UkNMUAEA"})", "odd.json: clip: byte 6"}}) {
        writeFileAtomically(path, viewOf(text));
        add("good", 1);
        const StampFolder found = readStamps(folder);
        ASSERT_EQ(found.errors.size(), 1U);
        EXPECT_TRUE(contains(found.errors.front(), cause));
        EXPECT_TRUE(std::ranges::equal(readFileBytes(path, limits::mebibyte), viewOf(text)));
    }
    EXPECT_EQ(listing(), "good:1 good:0 good:0 good:0");
}

} // namespace
} // namespace raptor::test
