#include "core/check/Validators.h"
#include "core/project/Campaign.h"
#include "core/project/Names.h"
#include "core/sim/MissingForPlay.h"

#include <fmt/format.h>

namespace raptor::check {
namespace {

std::vector<std::pair<std::string, ItemId>> builtInItems() {
    std::vector<std::pair<std::string, ItemId>> items{
        {"GENMIDI_OP2", {0, 14}},   {"END_SFX", {0, 229}},        {"PALETTE_DAT", {1, 0}},
        {libraryName(0), {1, 252}}, {"SMSHIELD_PIC//", {1, 736}},
    };
    for (int song = 1; song <= 8; ++song) {
        items.emplace_back(fmt::format("RAP{}_MUS", song), ItemId{0, 88 + song});
    }
    for (int bank = 1; bank < bankCount; ++bank) {
        items.emplace_back(libraryName(bank), ItemId{bank + 1, 0});
    }
    return items;
}

/// A game without a main menu that also lacks more sets of pictures than a slip would empty was made for the editor
/// alone.
bool isForTheEditorAlone(const Project& project, std::size_t missingSets) {
    constexpr std::size_t mostByASlip = 8;
    const Item* menu = project.item("MAIN_SWD");
    return missingSets > mostByASlip && (!menu || menu->isEmpty());
}

std::vector<MissingPicture> missingInAnyWave(const Project& project) {
    std::vector<MissingPicture> missing = missingBuiltInPictures(project);
    for (const MapEntry& map : listMaps(project)) {
        if (isNightWave(map.slot) && project.archive(builtin::nightShip.first.archive)) {
            std::ranges::copy(missingBuiltInPictures(project, map.slot), std::back_inserter(missing));
        }
    }
    std::set<ItemId> seen;
    std::erase_if(missing, [&](const MissingPicture& picture) { return !seen.insert(picture.id).second; });
    return missing;
}

Problem problemOfPicture(const Project& project, const MissingPicture& picture) {
    const Item* item = project.item(picture.id);
    const std::string place = fmt::format("{}:{}", picture.id.archive, picture.id.index);
    return {.code = std::string(faultName(item ? FaultCode::EmptyItem : FaultCode::ItemOutOfRange)),
            .item = item && !item->name().empty() ? item->label().name.printable() : place,
            .message = fmt::format("The game {} when it needs this picture for {} ({}): item {} is {}.",
                                   item ? "quits" : "crashes", picture.family, picture.name, place,
                                   item ? "empty" : "past the end of its archive"),
            .itemId = item ? std::optional(picture.id) : std::nullopt};
}

} // namespace

std::vector<Problem> checkBuiltInItems(const Project& project) {
    std::vector<Problem> problems;
    for (const auto& [name, expected] : builtInItems()) {
        const std::optional<ItemId> found = project.locate(name);
        const Item* there = project.item(expected);
        if (found && (!there || toUpperAscii(there->name()) != name)) {
            problems.push_back({.code = "item-moved",
                                .severity = Severity::Warning,
                                .item = std::string(project.item(*found)->name()),
                                .message = fmt::format("The game will use the wrong item: it takes {} from index {} "
                                                       "of {}, but it is at index {} of {}.",
                                                       name, expected.index, archiveFileName(expected.archive),
                                                       found->index, archiveFileName(found->archive)),
                                .itemId = found});
        }
    }
    return problems;
}

std::vector<Problem> checkBuiltInPictures(const Project& project) {
    std::vector<Problem> problems;
    // Shorter archives are not laid out for the executable at all.
    if (!project.item(builtin::shieldIcon.first)) {
        return problems;
    }
    const std::vector<MissingPicture> missing = missingInAnyWave(project);
    if (!isForTheEditorAlone(project, missing.size())) {
        for (const MissingPicture& picture : missing) {
            problems.push_back(problemOfPicture(project, picture));
        }
        return problems;
    }
    Problem& note = problems.emplace_back(problemOfPicture(project, missing.front()));
    note.severity = Severity::Note;
    note.message = fmt::format("Only the editor can play this game: {} sets of the pictures that it takes by index, "
                               "such as shots, explosions and pickups, are empty. The editor draws nothing for them.",
                               missing.size());
    return problems;
}

} // namespace raptor::check
