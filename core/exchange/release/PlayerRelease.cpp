#include "core/exchange/release/PlayerRelease.h"

#include "core/exchange/release/Bps.h"
#include "core/files/FileBatch.h"
#include "core/files/Files.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// Not README.TXT, which the game's own folder may have.
constexpr std::string_view readMeName = "README-MOD.txt";

struct Fingerprint {
    std::size_t size = 0;
    std::uint32_t checksum = 0;

    static Fingerprint of(ByteView file) { return {file.size(), bpsChecksum(file)}; }
    bool operator==(const Fingerprint&) const = default;
};

constexpr std::array<Fingerprint, archiveCount> shareware12{{{575577, 0x6A5B5904}, {4027556, 0x2D5AF23F}}};

/// Only the shareware 1.2 is known by its files.
std::string editionWords(const std::array<Fingerprint, archiveCount>& files) {
    if (files == shareware12) {
        return "the shareware episode, version 1.2";
    }
    const bool isFull = std::any_of(files.begin() + 2, files.end(), [](Fingerprint file) { return file.size > 0; });
    return fmt::format("{}, in the version that has the files below", isFull ? "the full game" : "the first episode");
}

/// Without characters that steer a terminal or turn the text round.
QStringList plainLines(const std::string& text) {
    static const QRegularExpression lineBreak("\\R");
    static const QRegularExpression control("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
    return toQString(text).trimmed().split(lineBreak).replaceInStrings(control, " ");
}

std::string plainLine(const std::string& text) {
    return plainLines(text).join(' ').simplified().toStdString();
}

Bytes readMeOf(const ReleaseInfo& info, const std::string& edition, const std::string& fileLines) {
    const std::string title = plainLine(info.title);
    std::string text = (title.empty() ? "A mod" : title) + '\n';
    for (const auto& [lead, value] : {std::pair("Version", &info.version), {"By", &info.author}}) {
        if (const std::string line = plainLine(*value); !line.empty()) {
            text += fmt::format("{} {}\n", lead, line);
        }
    }
    if (const QString description = plainLines(info.description).join('\n'); !description.isEmpty()) {
        text += fmt::format("\n{}\n", description.toStdString());
    }
    text += fmt::format(R"(
WHAT YOU NEED

Raptor: Call of the Shadows, {}.
A program that applies BPS patches, such as Floating IPS or Rom Patcher JS.

{}
HOW TO INSTALL

1. Copy each game file named above to a safe place.
2. Apply each patch to the copy of its game file. If the program lists only
   ROMs, tell it to show all files.
3. Put each result into the game's folder, in place of the game file and
   under exactly its name. Some editions spell the names in lower case.

If the program says that a patch is not for your file, you have another
version of the game, or another mod is installed.

To remove the mod, put the copies back.
)",
                        edition, fileLines);
    const QByteArray withDosLines = QByteArray::fromStdString(text).replace("\n", "\r\n");
    return {withDosLines.begin(), withDosLines.end()};
}

/// A patch cannot delete a file, and one that made an archive from nothing would most likely give away the paid game.
void requireSameEdition(const Project& base, const Project& edited) {
    for (int number = 0; number < archiveCount; ++number) {
        if (!base.archive(number) != !edited.archive(number)) {
            throw Error(archiveFileName(number),
                        fmt::format("only the {} has this archive, and a patch can only change one; the base must be "
                                    "the edition of the game that the mod was made from",
                                    base.archive(number) ? "base" : "edited game"));
        }
    }
}

} // namespace

PlayerRelease makePlayerRelease(const Project& base, const Project& edited, const ReleaseInfo& info) {
    requireSameEdition(base, edited);
    PlayerRelease release;
    std::array<Fingerprint, archiveCount> needed{};
    std::string fileLines;
    for (int number = 0; number < archiveCount; ++number) {
        if (!base.archive(number)) {
            continue;
        }
        const std::string name = archiveFileName(number);
        const Bytes source = base.archive(number)->encode();
        const Bytes target = within(name, [&] { return edited.archive(number)->encode(); });
        needed[number] = Fingerprint::of(source);
        if (source != target) {
            release.files.push_back({name + ".bps", makeBps(source, target)});
            fileLines += fmt::format("  {0}.bps is for {0} of {1} bytes, CRC-32 {2:08X}\n", name, source.size(),
                                     needed[number].checksum);
        }
    }
    if (release.files.empty()) {
        throw Error("no archive differs from the base, so there is no patch to make");
    }
    if (needed != shareware12 && (needed[0] == shareware12[0] || needed[1] == shareware12[1]) && !base.archive(2)) {
        release.notes.emplace_back("the base is a changed shareware 1.2, so the patches may not fit a player's");
    }
    release.files.push_back({std::string(readMeName), readMeOf(info, editionWords(needed), fileLines)});
    return release;
}

std::vector<std::string> writePlayerRelease(const PlayerRelease& release, const QString& folder) {
    FileBatch batch(folder);
    for (const ReleaseFile& file : release.files) {
        batch.add(toQString(file.name), file.data);
    }
    batch.commit();

    std::vector<std::string> notes = release.notes;
    for (const QString& name : QDir(folder).entryList({"FILE????.GLB.bps"}, QDir::Files)) {
        if (std::ranges::count(release.files, name.toStdString(), &ReleaseFile::name) == 0) {
            notes.push_back(displayPath(QDir(folder).filePath(name)) +
                            ": this patch is from another export; take it out before you pass the folder on");
        }
    }
    return notes;
}

} // namespace raptor
