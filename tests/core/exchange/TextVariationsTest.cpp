#include "core/base/Limits.h"
#include "core/files/TextDecoding.h"
#include "tests/core/exchange/Exchange.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

namespace raptor::test {
namespace {

using enum FileFormat;

struct TextFile {
    std::string_view item;
    FileFormat format;
    QString text;
};

/// For each text format, a file that changes its item.
std::vector<TextFile> editedFiles() {
    const auto file = [](std::string_view item, FileFormat format, const char* from, const char* to) {
        return TextFile{item, format, QString::fromUtf8(edited(exported(smallGame(), item, format), from, to))};
    };
    return {file("map1g1", Json, "130", "131"),    file("SPRITE1_ITM", Json, "100", "101"),
            file("FLATSG1_ITM", Json, "50", "51"), file("SPRITE1_ITM", Csv, "100", "101"),
            file("FLATSG1_ITM", Csv, "50", "51"),  file("HELLO_TXT", Txt, "Hi", "Olé\n\nÇa va?"),
            file("PALETTE_DAT", Gpl, "255", "100")};
}

Project imported(const TextFile& file, const QByteArray& bytes) {
    Project project = smallGame();
    importInto(project, file.item, file.format, bytes);
    return project;
}

TEST(TextVariations, EveryEncodingAndLineEndGivesTheSameItem) {
    using enum QStringConverter::Encoding;
    using enum QStringConverter::Flag;
    const std::vector<std::pair<QStringConverter::Encoding, QStringConverter::Flag>> encodings{
        {Utf8, WriteBom},   {Utf16LE, WriteBom}, {Utf16BE, WriteBom}, {Utf16LE, Default},
        {Utf16BE, Default}, {Utf32LE, WriteBom}, {Latin1, Default}};
    for (const TextFile& file : editedFiles()) {
        const Project expected = imported(file, file.text.toUtf8());
        EXPECT_TRUE(expected != smallGame());
        for (const auto& [encoding, flag] : encodings) {
            for (const char* lineEnd : {"\r\n", "\r"}) {
                const QByteArray bytes = QStringEncoder(encoding, flag)(QString(file.text).replace('\n', lineEnd));
                EXPECT_TRUE(imported(file, bytes) == expected) << file.item << '.' << extensionOf(file.format) << ' '
                                                               << QStringConverter::nameForEncoding(encoding);
            }
        }
    }
}

TEST(TextVariations, DecimalPointsAndTheOrderOfKeysDoNotMatter) {
    const QRegularExpression number(R"((?<=[ ,])(-?\d+)(?=[,\n]))");
    for (const TextFile& file : editedFiles()) {
        const Project expected = imported(file, file.text.toUtf8());
        if (file.format == Json || file.format == Csv) {
            const QString decimals = QString(file.text).replace(number, "\\1.0");
            EXPECT_TRUE(decimals != file.text && imported(file, decimals.toUtf8()) == expected) << file.item;
        }
        if (file.format == Json) {
            EXPECT_TRUE(imported(file, QJsonDocument::fromJson(file.text.toUtf8()).toJson()) == expected) << file.item;
        }
    }
}

TEST(TextVariations, ALatin1LetterAtTheVeryEndIsKept) {
    EXPECT_EQ(decodeText(viewOf(std::string_view("caf\xE9"))).toStdString(), "café");
}

TEST(TextVariations, MixedLineEndsKeepTheirNumber) {
    EXPECT_EQ(decodeText(viewOf(std::string_view("a\r\r\n\n\rb\r"))).toStdString(), "a\n\n\n\nb\n");
}

TEST(TextVariations, AccentsJoinTheirLettersAnywhereInALongText) {
    const QString apart = QString::fromUtf16(u"e\u0301.").repeated(100);
    EXPECT_EQ(withComposedAccents(apart).toStdString(), QString::fromUtf16(u"\u00E9.").repeated(100).toStdString());
    const QString pile = QString::fromUtf16(u"\u0301\u0316").repeated(1000);
    EXPECT_EQ(withComposedAccents(pile).size(), pile.size());
}

TEST(TextVariations, CountlessTotalsMakeFewNotes) {
    Project project = smallGame();
    const QByteArray file = exported(project, "FLATSG1_ITM", Csv) + QByteArray("Total\n").repeated(1000);
    EXPECT_EQ(importInto(project, "FLATSG1_ITM", Csv, file).size(), 11U);
}

TEST(TextVariations, JsonMayBeNestedAsDeepAsTheLimit) {
    const auto nested = [](int depth) {
        const QByteArray remark = "{\"remark\": " + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']') + ',';
        return edited(exported(smallGame(), "FLATSG1_ITM", Json), "{", remark);
    };
    EXPECT_EQ(refusal("FLATSG1_ITM", Json, nested(limits::jsonDepth)), "no error");
    EXPECT_TRUE(contains(refusal("FLATSG1_ITM", Json, nested(limits::jsonDepth + 1)), "line 1: the JSON is nested"));
}

} // namespace
} // namespace raptor::test
