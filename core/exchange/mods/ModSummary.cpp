#include "core/exchange/mods/ModSummary.h"

#include "core/base/Plural.h"
#include "core/files/Files.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Numbering.h"
#include "core/mod/DeltaSector.h"
#include "core/mod/RapmodRules.h"
#include "core/project/Bank.h"

#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace raptor {
namespace {

using Lines = std::vector<std::string>;

std::string mapLine(const MapEdit& map) {
    std::size_t removed = 0;
    std::size_t inserted = 0;
    for (const GroupEdit& edit : map.groups) {
        removed += edit.removed;
        inserted += edit.inserted.size();
    }
    Lines parts;
    if (!map.cells.empty()) {
        parts.push_back(counted(map.cells.size(), "cell"));
    }
    if (removed > 0) {
        parts.push_back(counted(removed, "spawn group") + " removed");
    }
    if (inserted > 0) {
        parts.push_back(counted(inserted, "spawn group") + " added");
    }
    return fmt::format("{} ({}): {}", itemTitle({.anchor = map.name}), map.name,
                       parts.empty() ? "no change" : fmt::to_string(fmt::join(parts, ", ")));
}

template <typename Record>
void addBankLines(Lines& lines, const BankEdit<Record>& bank, std::string_view noun) {
    using Kind = Records<Record>;
    const std::string item = Kind::itemName(bank.bank);
    for (const RecordEdit<Record>& edit : bank.edits) {
        Lines parts;
        for (const RecordField<Record>& field : edit.fields) {
            const std::string value = field.text(edit.values);
            parts.push_back(fmt::format("{} {}", field.label, value.empty() ? "changed" : value));
        }
        lines.push_back(
            fmt::format("{} ({}): {}", Kind::title(bank.bank, edit.index, Record()), item, fmt::join(parts, ", ")));
    }
    if (!bank.appended.empty()) {
        lines.push_back(
            fmt::format("bank {} ({}): {} added", bank.bank + 1, item, counted(bank.appended.size(), noun)));
    }
}

std::string pictureLine(const PictureEdit& picture) {
    if (!picture.index) {
        return fmt::format("picture {}: added to {}", picture.name, archiveFileName(picture.archive));
    }
    return fmt::format("picture {}{}{}: replaced", picture.name, picture.name.empty() ? "" : " at ",
                       pictureKey(picture.archive, *picture.index));
}

} // namespace

std::string oneLine(const std::string& text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    return toQString(text).replace(controls, " ").trimmed().toStdString();
}

std::string describeNeed(const ModNeed& need) {
    return oneLine(fmt::format("{}{}{}", need.title.empty() ? need.id : fmt::format("\"{}\" ({})", need.title, need.id),
                               need.version.empty() ? "" : ", version ", need.version));
}

std::vector<std::string> summariseInfo(const ModInfo& info) {
    Lines lines;
    for (const auto& [label, text] : {std::pair("Title", info.title),
                                      {"Author", info.author},
                                      {"Description", info.description},
                                      {"Id", info.id},
                                      {"Version", info.version}}) {
        if (!text.empty()) {
            lines.push_back(fmt::format("{}: {}", label, oneLine(text)));
        }
    }
    for (const ModNeed& need : info.needs) {
        lines.push_back("Needs: " + describeNeed(need));
    }
    return lines;
}

std::vector<std::string> summariseMod(const Mod& mod) {
    Lines lines = summariseInfo(mod.info);
    lines.emplace_back(mod.isExtended ? "Format: extended mod, which the browser editor cannot read"
                                      : "Format: .rapmod");
    if (mod.addsDeltaSector) {
        lines.emplace_back("Delta Sector: added if the game lacks it");
    }
    for (const MapEdit& map : mod.maps) {
        lines.push_back(mapLine(map));
    }
    for (const auto& library : mod.libraries) {
        addBankLines(lines, library, "enemy type");
    }
    for (const TypeRef type : mod.deletedTypes) {
        lines.push_back(Records<EnemyType>::title(type.bank, type.type, {}) + ": deleted");
    }
    for (const auto& table : mod.tileTables) {
        addBankLines(lines, table, "tile record");
    }
    for (const SongEdit& song : mod.songs) {
        lines.push_back(
            fmt::format("song {}: replaced{}{}", song.name, song.label.empty() ? "" : " by ", oneLine(song.label)));
    }
    for (const PictureEdit& picture : mod.pictures) {
        lines.push_back(pictureLine(picture));
    }
    for (const ItemEdit& edit : mod.items) {
        const std::string_view verb = !edit.patch.item ? "removed" : edit.baseHash.empty() ? "added" : "replaced";
        lines.push_back(fmt::format("{}: {}{}", itemTitle(edit.patch.key), verb,
                                    edit.source ? ", as a copy of the game's " + itemTitle(*edit.source) : ""));
    }
    for (const auto& [key, label] : mod.labels) {
        lines.push_back(fmt::format("{}: {}", labelTitle(key, label),
                                    label.isEmpty()      ? "name and note removed"
                                    : label.note.empty() ? "named"
                                                         : "note: " + oneLine(label.note)));
    }
    return lines;
}

std::vector<std::string> describeDifferences(const Project& base, const Project& edited) {
    Lines lines;
    Project before = originalsFor(edited, base);
    Project after = edited;
    if (hasDeltaSector(before) && !hasDeltaSector(base)) {
        lines.emplace_back("Delta Sector: campaign added");
    }
    for (int number = 0; number < archiveCount; ++number) {
        if (!before.archive(number) != !after.archive(number)) {
            lines.push_back(archiveFileName(number) + (after.archive(number) ? ": added" : ": removed"));
            before.adoptArchive(number, after);
        }
    }
    // Otherwise one deleted type would show as a change to every later type and to every map.
    const Banks banks(before);
    for (const TypeRef type : restoreDeletedTypes(before, after)) {
        lines.push_back(Records<EnemyType>::title(type.bank, type.type, *banks.type(type), before) + ": deleted");
    }
    for (ChangeNote& note : describeChanges(before, after)) {
        lines.push_back(std::move(note.text));
    }
    return lines;
}

} // namespace raptor
