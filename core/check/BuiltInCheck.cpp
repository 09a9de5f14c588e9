#include "core/check/Validators.h"
#include "core/project/Names.h"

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

} // namespace raptor::check
