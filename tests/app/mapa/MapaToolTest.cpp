#include "tests/app/mapa/AreaBytes.h"
#include "tests/support/TestData.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace raptor::test {
namespace {

class MapaTool : public testing::Test {
protected:
    std::filesystem::path path(const char* name) const {
        return QFileInfo(folder_.filePath(name)).filesystemFilePath();
    }

    int run(const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(MAPA_TOOL, arguments);
        EXPECT_TRUE(process.waitForFinished());
        out = process.readAllStandardOutput().toStdString();
        err = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// Writes edited.json: the Prime area, with the first `from` of its compact JSON changed to `to`.
    void editJson(std::string_view from, std::string_view to) {
        writeFile(path("in.mapa"), primeArea());
        ASSERT_EQ(run({"convert", "in.mapa", "in.json"}), 0) << err;
        const Bytes written = readFile(path("in.json"));
        const auto document = QJsonDocument::fromJson(QByteArrayView(written).toByteArray());
        std::string json = document.toJson(QJsonDocument::Compact).toStdString();
        ASSERT_TRUE(contains(json, from));
        json.replace(json.find(from), from.size(), to);
        writeFile(path("edited.json"), Bytes(json.begin(), json.end()));
    }

    void expectRefusal(const QStringList& arguments, std::string_view message) {
        EXPECT_EQ(run(arguments), 2) << message;
        EXPECT_TRUE(contains(err, message));
        EXPECT_EQ(std::ranges::count(err, '\n'), 1) << err;
        EXPECT_FALSE(std::filesystem::exists(path("out.mapa")));
    }

    std::string out;
    std::string err;

private:
    QTemporaryDir folder_;
};

Bytes areaOfRandomFloats() {
    std::mt19937 random(1);
    Bytes file = fromHex("DEADD00D 00000002");
    file.resize(40);
    std::ranges::copy(fromHex("00000000 00001000 00000000"), std::back_inserter(file));
    std::generate_n(std::back_inserter(file), 0x1000 * 12, [&] { return static_cast<std::uint8_t>(random()); });
    return file;
}

TEST_F(MapaTool, EveryFileComesBackThroughJson) {
    for (const Bytes& file : {primeArea(), oddEchoesArea(), corruptionArea(), areaOfRandomFloats(),
                              patched(corruptionArea(), 76, "41420000 43E90000")}) {
        writeFile(path("in.mapa"), file);
        ASSERT_EQ(run({"convert", "in.mapa", "new/área.JSON"}), 0) << err;
        ASSERT_EQ(run({"convert", "new/área.JSON", "out.mapa"}), 0) << err;
        EXPECT_EQ(readFile(path("out.mapa")), file);
    }
}

TEST_F(MapaTool, AnEditChangesOnlyItsField) {
    for (const char* type : {"4", R"("Plasma door")", R"("0x04")"}) {
        editJson(R"("type":2,"visibility":2)", std::string(R"("visibility":3,"type":)") + type);
        ASSERT_EQ(run({"convert", "edited.json", "out.mapa"}), 0) << err;
        EXPECT_EQ(readFile(path("out.mapa")), patched(primeArea(), 52, "00000004 00000003"));
    }
}

TEST_F(MapaTool, InfoNamesEachObject) {
    writeFile(path("in.mapa"), primeArea());
    ASSERT_EQ(run({"info", "in.mapa"}), 0) << err;
    for (const char* part : {"2 (Metroid Prime)", "vertices     4", "2 (ice door)", "2 (after using the door)",
                             "0x001A0032  (4, 1, 0.5)"}) {
        EXPECT_TRUE(contains(out, part));
    }
    writeFile(path("in.mapa"), oddEchoesArea());
    ASSERT_EQ(run({"info", "in.mapa", "--json"}), 0) << err;
    const QJsonDocument info = QJsonDocument::fromJson(QByteArray::fromStdString(out));
    EXPECT_EQ(info["typeName"], "dark world");
    EXPECT_EQ(info["adjustment"][1], 0.1);
    EXPECT_EQ(info["counts"]["surfaces"], 2);
    EXPECT_EQ(info["objects"][0]["typeName"], "portal");
    EXPECT_EQ(info["objects"][0]["position"].toArray(), (QJsonArray{-1, 3, 0}));
}

TEST_F(MapaTool, WritesObjAndSvg) {
    writeFile(path("in.mapa"), primeArea());
    for (const auto& [name, part] : {std::pair("a.obj", "f 3 2 4"), std::pair("a.svg", "ice door</text>")}) {
        ASSERT_EQ(run({"convert", "in.mapa", name}), 0) << err;
        const Bytes written = readFile(path(name));
        EXPECT_TRUE(contains(std::string(written.begin(), written.end()), part));
    }
}

TEST_F(MapaTool, BadFilesAndBadUsageGetOneLine) {
    writeFile(path("bad.mapa"), patched(primeArea(), 7, "09"));
    expectRefusal({"convert", "bad.mapa", "out.mapa"}, "bad.mapa: header: byte 4: version 9 is unknown");
    expectRefusal({"convert", "bad.mapa", "out.png"}, "out.png: the name must end with");
    expectRefusal({"info", "none.mapa"}, "none.mapa: there is no such file");
    expectRefusal({"convert", "bad.mapa"}, "OUT is required");
    expectRefusal({}, "name a command");
    std::filesystem::resize_file(path("bad.mapa"), (64 << 20) + 1);
    expectRefusal({"info", "bad.mapa"}, "limit of 64 MiB");
}

TEST_F(MapaTool, BadJsonNamesItsPlace) {
    const std::vector<std::array<const char*, 3>> cases{
        {"[0,1,2,3]", "[0,1,2,4]", "edited.json: surfaces[0].primitives[0].indices[3]: index 4 is out of range"},
        {R"("type":2)", R"("type":"dark door")", "objects[0].type: Metroid Prime has no object type"},
        {R"("type":2)", R"("type":-1)", "objects[0].type: -1 is outside"},
        {R"("type":2)", R"("type":2,"visiblity":1)", R"(objects[0]: "visiblity" is not a key)"},
        {"[4,2,1]", "[4,2,1e39]", "bounds.max[2]: the number is too large"},
        {"[4,2,1]", R"([4,2,"nan:0"])", "bounds.max[2]: expected a number"},
        {"[4,2,1]", "[4,2]", "bounds.max: expected 3 entries"},
        {R"("formatVersion":1)", R"("formatVersion":2)", "formatVersion: this program reads 1"},
        {R"("version":2)", R"("version":2,"layout":{"ending":"FFx"})", "layout.ending: expected pairs"},
    };
    for (const auto& [from, to, message] : cases) {
        editJson(from, to);
        expectRefusal({"convert", "edited.json", "out.mapa"}, message);
    }
}

} // namespace
} // namespace raptor::test
