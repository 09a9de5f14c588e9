#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

std::optional<std::string> firstDifference(ByteView stored, ByteView encoded) {
    const auto [old, now] = std::ranges::mismatch(stored, encoded);
    if (old != stored.end() && now != encoded.end()) {
        return fmt::format("byte {} would change from {:02X} to {:02X}", old - stored.begin(), *old, *now);
    }
    if (stored.size() != encoded.size()) {
        return fmt::format("the size would change from {} to {} bytes", stored.size(), encoded.size());
    }
    return std::nullopt;
}

/// Nothing for an item that is kept raw.
std::optional<Bytes> encodedAfresh(const Item& item) {
    if (item.level()) {
        return encodeLevel(*item.level());
    }
    if (item.library()) {
        return encodeSpriteLibrary(*item.library());
    }
    return item.tileTable() ? std::optional(encodeTileTable(*item.tileTable())) : std::nullopt;
}

struct Verification {
    Console& console;
    int archives = 0;
    int items = 0;
    int decoded = 0;
    int findings = 0;

    void report(std::string_view place, const std::optional<std::string>& finding) {
        if (finding) {
            ++findings;
            console.printLine(fmt::format("{}: {}", place, *finding));
        }
    }

    void verifyLayout(const std::string& file, const Archive& archive) {
        report(file, firstDifference(archive.sourceBytes(), archive.encode()));
        // An untouched archive is written as it was read, so the writer is tried on a new one with the same items.
        Bytes rebuilt;
        try {
            rebuilt = Archive(archive.items()).encode();
        } catch (const Error& tooLarge) {
            console.note(
                fmt::format("{}: its items overlap, and an edit could not be saved: {}", file, tooLarge.what()));
            return;
        }
        if (std::ranges::equal(rebuilt, archive.sourceBytes())) {
            return;
        }
        if (Archive::decode(std::move(rebuilt)) == archive) {
            console.note(file + ": its layout is unusual; it is kept until an edit, which writes every item compactly");
        } else {
            report(file, "an edit would not write every item back whole");
        }
    }

    void verify(const std::string& file, const Archive& archive) {
        ++archives;
        items += archive.size();
        verifyLayout(file, archive);
        for (int index = 0; index < archive.size(); ++index) {
            const Item& item = *archive.item(index);
            const auto place = [&] { return fmt::format("{}: {}", file, item.label().name.printable()); };
            if (!item.decodeError().empty()) {
                report(place(), item.decodeError());
            } else if (const std::optional<Bytes> encoded = encodedAfresh(item)) {
                ++decoded;
                report(place(), firstDifference(item.bytes(), *encoded));
            }
        }
    }
};

} // namespace

ExitCode VerifyCommand::run(Console& console) const {
    const GameArgument opened(game, console, GameArgument::LoneArchive::Allowed);
    opened.game().requireUndamaged();
    Verification result{console};
    for (int number = 0; number < archiveCount; ++number) {
        if (const Archive* archive = opened.project().archive(number)) {
            result.verify(displayPath(opened.game().files[number].name), *archive);
        }
    }
    console.printLine(fmt::format("archives: {}, items: {}, maps and tables: {}, findings: {}", result.archives,
                                  result.items, result.decoded, result.findings));
    return result.findings == 0 ? ExitCode::Success : ExitCode::Found;
}

} // namespace raptor::tool
