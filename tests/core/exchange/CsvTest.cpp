#include "core/exchange/RecordCsv.h"
#include "core/files/Table.h"
#include "core/files/TableCells.h"
#include "core/merge/RecordFields.h"
#include "tests/core/exchange/Exchange.h"

namespace raptor::test {
namespace {

using Tiles = std::vector<TileRecord>;

Tiles readTiles(std::string_view text, const TileTable& current = {}) {
    Notes notes;
    return readTileTableCsv(viewOf(text), current, notes).tiles;
}

TEST(Table, QuotedCellsSurviveAnySeparator) {
    const TableRows rows{{"a,b", "say \"hi\"", "two\nlines"}, {"", "tab\there", ";"}};
    for (const QChar separator : {u',', u'\t', u';'}) {
        EXPECT_TRUE(readTable(writeTable(rows, separator), separator) == rows);
    }
    EXPECT_TRUE(readTable(u"1\t2\r\n3\t\r4", u'\t') == (TableRows{{"1", "2"}, {"3", ""}, {"4"}}));
    EXPECT_EQ(errorOf([] { readTable(u"a\n\"b\nc", u','); }), "line 2: a quotation mark is never closed");
}

TEST(TableCells, NumbersReadAsSpreadsheetsShowThem) {
    const std::vector<std::pair<QString, int>> cases{{" 3 ", 3},         {"3.0", 3},         {"3,00", 3},
                                                     {"+7", 7},          {"−5", -5},         {"(5)", -5},
                                                     {"12,500", 12500},  {"1 000", 1000},    {"1.000.000", 1000000},
                                                     {"1,234.00", 1234}, {"1.234,00", 1234}, {"1E+03", 1000},
                                                     {"$50", 50},        {"'12", 12},        {"TRUE", 1}};
    for (const auto& [cell, value] : cases) {
        EXPECT_EQ(parseNumberCell(cell), value) << cell.toStdString();
    }
    for (const QString cell : {"", "3.5", "12abc", "nan", "inf", "1e30", "2,000", "50%", "1,23,4"}) {
        EXPECT_THROW(parseNumberCell(cell), Error) << cell.toStdString();
    }
    EXPECT_EQ(parseNumberCell(u"2,000", {}, DecimalMark::Point), 2000);
    EXPECT_EQ(parseNumberCell(u"2.000", {}, DecimalMark::Point), 2);
}

TEST(TableCells, ArraysAreBracketedAndPadded) {
    using Values = std::vector<std::int16_t>;
    const Values values{-20, 300, 0, 0};
    EXPECT_EQ(formatArrayCell(values).toStdString(), "[-20 300]");
    EXPECT_EQ(formatArrayCell(values, 3).toStdString(), "[-20 300 0]");
    EXPECT_EQ(parseArrayCell(u"[-20 300]", 4), values);
    EXPECT_EQ(parseArrayCell(u"-20,300", 4), values);
    EXPECT_EQ(errorOf([] { parseArrayCell(u"1 2 3", 2); }), "the list has more than 2 numbers");
    EXPECT_THROW(parseArrayCell(u"[40000]", 2), Error);
}

TEST(TableCells, RelativeEditsStartFromTheValue) {
    const std::vector<std::pair<QString, int>> cases{{"*1.5", 15},  {" * 1,15", 12}, {"/4", 3},
                                                     {"+10%", 11},  {"-50 %", 5},    {"+=5", 15},
                                                     {"-= 12", -2}, {"*=2", 20},     {"*50%", 5}};
    for (const auto& [text, value] : cases) {
        EXPECT_EQ(applyRelativeEdit(text, 10), value) << text.toStdString();
    }
    for (const QString text : {"5", "+5", "-5", "", "Yes"}) {
        EXPECT_EQ(applyRelativeEdit(text, 10), std::nullopt) << text.toStdString();
    }
    for (const QString text : {"*", "/0", "*x", "+=", "+=1.5", "*1e99", "+%"}) {
        EXPECT_THROW(applyRelativeEdit(text, 10), Error) << text.toStdString();
    }
    EXPECT_TRUE(contains(errorOf([] { applyRelativeEdit(u"*11", 10, {0, 100}); }), "10 into 110, which is outside"));
}

TEST(Csv, TakesTheWindowsTitlesAndWords) {
    const SpriteLibrary library = *smallGame().item("SPRITE1_ITM")->library();
    QStringList titles{"Graphic"};
    for (const RecordField<EnemyType>& field : Records<EnemyType>::fields().subspan(1)) {
        titles << toQString(field.label);
    }
    const std::string csv = writeLibraryCsv(library);
    Notes notes;
    EXPECT_TRUE(readLibraryCsv(viewOf(titles.join(u',').toStdString() + csv.substr(csv.find('\n'))), library, notes) ==
                library);
    EXPECT_EQ(notes, Notes{});
    EXPECT_EQ(readLibraryCsv(viewOf(std::string_view("index,Boss\n1,yes")), library, notes).types[1].bossflag, 1);
    EXPECT_EQ(readTiles("Destroyed tile;Hit points;Bounty\n0;7;9"), (Tiles{{0, 7, 9}}));
    // A column of the user's own may have such a title.
    EXPECT_EQ(readTiles("linkflat,Hit points,bonus,bounty\n0,x,7,9"), (Tiles{{0, 7, 9}}));
    EXPECT_TRUE(contains(errorOf([] { readTiles("index,Graphic,Hit points\n0,A,1"); }), "another kind of table"));
}

TEST(Csv, SortedRowsGetANoteUnlessTheyHaveTheirIndex) {
    const auto notesOf = [](std::string_view text) {
        Notes notes;
        readTileTableCsv(viewOf(text), {{{0, 1, 0}, {1, 2, 0}, {2, 3, 0}}, {}}, notes);
        return notes;
    };
    EXPECT_TRUE(hasNote(notesOf("linkflat,bonus,bounty\n2,3,0\n1,2,0\n0,1,0"), "2 records have new numbers"));
    EXPECT_TRUE(hasNote(notesOf("linkflat,bonus,bounty\n1,9,0\n2,9,0\n0,9,0"), "3 records have new numbers"));
    EXPECT_EQ(notesOf("linkflat,bonus,bounty\n2,3,0\n1,7,0\n2,3,0"), Notes{});
    EXPECT_EQ(notesOf("index,linkflat,bonus,bounty\n2,2,3,0\n1,1,2,0\n0,0,1,0"), Notes{});
}

TEST(Csv, NamesStayText) {
    SpriteLibrary library;
    for (const char* name : {"=1+1", "+A", "-A", "@A", "'A", "007", "1E5", " A ", "MAR1", "TOTAL", "A,\"B\""}) {
        library.types.push_back({.iname = ItemName(name)});
    }
    const std::string csv = writeLibraryCsv(library);
    EXPECT_TRUE(csv.starts_with("iname,item,bonus,"));
    for (const char* line : {"\n'=1+1,", "\n'+A,", "\n'-A,", "\n'@A,", "\n'007,"}) {
        EXPECT_TRUE(contains(csv, line));
    }
    Notes notes;
    EXPECT_TRUE(readLibraryCsv(viewOf(csv), {}, notes) == library);
}

TEST(Csv, ReadsWhatSpreadsheetsSave) {
    const Tiles expected{{0, -1, 0}, {0, 20, 1500}};
    EXPECT_EQ(writeTileTableCsv({expected, {}}), "linkflat,bonus,bounty\n0,-1,0\n0,20,1500\n");
    for (const char* text : {
             "\xEF\xBB\xBFlinkflat,bonus,bounty\r\n0,-1,0\r\n0,20,1500",
             "sep=;\nlinkflat;bonus;bounty\n0;-1,00;0\n0;20;1.500\n",
             "linkflat,bonus,bounty\n0,-1,0\n0,20,1500\nTotal,19,1500\n",
             "Bounty\t LINKFLAT \tBonus\n0\t0\t-1\n1500\t0\t20\n",
             "Tiles, bank 1: bonus; bounty,,\n,,\n\nlinkflat,bonus,bounty,,\n0,-1,0,,\n,,\n\n0,20,\"1,500\"\n,,\n",
             "\"linkflat\", \"bonus\", \"bounty\", \"remark\"\r\"0\", \"-1\", \"0\", \"caf\xE9\"\r0,20,1500\r",
         }) {
        EXPECT_TRUE(readTiles(text) == expected) << text;
    }
}

TEST(Csv, AnIndexColumnChangesOnlyWhatItNames) {
    const TileTable current{{{0, -1, 0}, {1, -1, 0}}, {}};
    EXPECT_TRUE(readTiles("index,bounty\n1,9\n", current) == (Tiles{{0, -1, 0}, {1, -1, 9}}));
    EXPECT_EQ(readTiles("index,linkflat,bonus,bounty\n2,0,5,6\n", current).size(), 3U);
    EXPECT_EQ(errorOf([&] { readTiles("index,bounty\n1,9\n1,8\n", current); }),
              "line 3: record 1 is in the file twice");
    EXPECT_EQ(errorOf([&] { readTiles("index,bounty\n5,9\n", current); }), "line 2: index: 5 is outside 0..2");
}

TEST(Csv, ErrorsNameTheLineAndTheColumn) {
    const auto error = [](const char* text) { return refusal("FLATSG1_ITM", FileFormat::Csv, text); };
    EXPECT_EQ(error("linkflat,bonus,bounty\n\n0,lots,0\n"), "line 3: bonus: \"lots\" is not a whole number");
    EXPECT_EQ(error("linkflat,bonus,bounty\n0,,0\n"), "line 2: bonus: the cell is empty");
    EXPECT_EQ(error("linkflat,bonus,bounty\n0,1,500,0\n"), "line 2: there are 4 cells, but 3 columns");
    EXPECT_EQ(error("linkflat,bonus,bounty\n0,1\n"), "line 2: bounty: the line ends before this column");
    EXPECT_EQ(error("linkflat,bonus,bonus\n0,1,2\n"), "line 1: there are two columns named bonus");
    EXPECT_TRUE(contains(error("linkflat,bonus\n0,1\n"), "line 1: the column bounty is missing"));
    EXPECT_TRUE(contains(error("linkflat,bonus,bounty\n"), "no records"));
    EXPECT_TRUE(contains(error("0,1,2\n"), "no header line"));
}

TEST(Csv, DroppingATypeThatAMapUsesIsNoted) {
    Project project = smallGame();
    const QByteArray csv = exported(project, "SPRITE1_ITM", FileFormat::Csv);
    EXPECT_EQ(importInto(project, "SPRITE1_ITM", FileFormat::Csv, csv.left(csv.indexOf("TURRET_PIC"))),
              (Notes{"the number of records changed from 3 to 2", "actors of MAP1G1_MAP whose enemy type is gone: 1"}));
}

} // namespace
} // namespace raptor::test
