#include "core/base/ByteReader.h"
#include "core/check/Checker.h"
#include "core/format/Cipher.h"
#include "core/merge/ChangeNotes.h"
#include "core/merge/Patch.h"
#include "core/merge/UnsavedMerge.h"
#include "core/project/Campaign.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "core/project/Sounds.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/SmallGame.h"

#include <algorithm>

namespace raptor::fuzz {
namespace {

constexpr std::size_t entrySize = 28;

/// Inputs hold the table in the clear, where a mutation changes one field and not all those after it.
Bytes withTableThrough(Bytes (*cipher)(ByteView, std::string_view), ByteView file, std::size_t itemCount) {
    Bytes result = copyOf(file);
    for (std::size_t entry = 0; entry <= itemCount && entry < file.size() / entrySize; ++entry) {
        std::ranges::copy(cipher(file.subspan(entry * entrySize, entrySize), archiveKey), &result[entry * entrySize]);
    }
    return result;
}

Bytes seedOf(const Archive& archive) {
    return withTableThrough(decipher, archive.encode(), archive.size());
}

Bytes fileOf(ByteView input) {
    return withTableThrough(encipher, input, input.size() < entrySize ? 0 : ByteReader(input.subspan(4)).u32());
}

void useItems(const Project& project, int archive, int variant) {
    const int count = project.archive(archive)->size();
    for (ItemId id{archive, 0}; id.index < count; ++id.index) {
        requireOneLine(itemTitle(keyOf(project, id)));
        require(resolveItem(project, referenceTo(project, id)) == id, "an item's reference finds it");
        const Item& item = *project.item(id);
        require(!item.level() || areSame(encodeLevel(*item.level()), item.bytes()), "a map keeps its bytes");
    }
    listMaps(project);
    listSongs(project);
    listEffects(project);
    // The slow ones take turns.
    if (variant == 1) {
        for (const Problem& problem : checkGame(project, Target::Port)) {
            requireOneLine(problem.message);
        }
    } else if (variant > 1 && count > 0) {
        exportEveryWay(project, {archive, variant % count});
    }
}

void compareWithOriginal(const Project& changed) {
    for (const ChangeNote& note : describeChanges(tinyGame(), changed)) {
        requireOneLine(note.text);
    }
    Project patched = tinyGame();
    applyPatches(patched, makePatches(diffProjects(tinyGame(), changed), changed));
    require(patched == changed, "the patches of a diff lead to the changed game");
    require(mergeProjects(tinyGame(), tinyGame(), changed, Side::Ours).project == changed,
            "a merge with an untouched game gives the other");
}

void readArchive(ByteView input, int variant) {
    const Bytes file = fileOf(input);
    const std::optional<Archive> archive = attempt([&] { return Archive::decode(file); });
    if (!archive) {
        return;
    }
    require(archive->encode() == file, "an untouched archive keeps its bytes");
    require(Archive::decode(Archive(archive->items()).encode()) == *archive, "a compact archive has the same items");
    Project project = tinyGame();
    project.setArchive(1, *archive);
    useItems(project, 1, variant);
    compareWithOriginal(project);
}

} // namespace

Parsers glbParsers() {
    std::vector<ItemPtr> small;
    for (const ItemPtr& item : tinyGame().archive(1)->items()) {
        small.push_back(test::makeItem(item->name(), copyOf(item->bytes().first(item->isEmpty() ? 0 : 24))));
    }
    const Archive sounds({test::makeItem("GUN_FX"), test::makeItem(""), test::makeItem("RAP1_MUS", {1, 2, 3}, 1)});
    return {{{seedOf(*tinyGame().archive(0)), seedOf(*tinyGame().archive(1)), seedOf(Archive(small)), seedOf(sounds)},
             readArchive,
             3}};
}

} // namespace raptor::fuzz
