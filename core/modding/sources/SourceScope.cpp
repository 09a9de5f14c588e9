#include "core/modding/sources/SourceScope.h"

#include "core/files/Files.h"
#include "core/files/TextDecoding.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// A stable name, or the game's "12" or "2:12". After a "?" the number need not exist.
TypeRef referenceIn(const SourceLine& line, int index, const SourceScope::Names& known, std::string_view noun,
                    ValueRange storable) {
    std::string_view word = line.word(index);
    if (const auto found = known.byName.find(line.word(index)); found != known.byName.end()) {
        return found->second;
    }
    const bool isUnchecked = word.starts_with('?');
    word.remove_prefix(isUnchecked ? 1 : 0);
    const std::size_t colon = word.find(':');
    const std::optional<int> bank = colon == std::string_view::npos ? 1 : numberIn(word.substr(0, colon));
    const std::optional<int> number = numberIn(word.substr(colon + 1));
    if (!bank || !number || !storable.contains(*number) || !storable.contains(*bank - 1LL)) {
        line.fail(fmt::format("the mod has no {} named {}", noun, inQuotes(line.word(index))));
    }
    if (!isUnchecked && (!hasIndex(known.counts, *bank - 1) || *number < 0 || *number >= known.counts[*bank - 1])) {
        line.fail(fmt::format("the game has no {} {} in bank {}", noun, *number, *bank));
    }
    return {*bank - 1, *number};
}

} // namespace

std::string inQuotes(std::string_view word) {
    return quotedExcerpt(toQString(word));
}

void requireStableName(const SourceLine& line, const std::string& name) {
    if (name.empty() || name[0] < 'a' || name[0] > 'z' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
        line.fail(inQuotes(name) + " is not a name of lower-case letters, digits and hyphens");
    }
}

TypeRef SourceScope::typeIn(const SourceLine& line, int index) const {
    return referenceIn(line, index, types, "enemy type", {});
}

TypeRef SourceScope::gameTypeIn(const SourceLine& line, int index) const {
    return referenceIn(line, index, {types.counts, {}}, "enemy type", {});
}

Cell SourceScope::tileIn(const SourceLine& line, int index) const {
    const TypeRef tile = referenceIn(line, index, tiles, "tile", int16Range);
    return Cell::of(tile.type, tile.bank);
}

void SourceScope::claim(const std::string& what, const SourceLine& line) {
    if (const auto [first, isNew] = claims_.emplace(what, &line); !isNew) {
        line.fail("this is given already, in " + first->second->place);
    }
}

void SourceScope::readLabel(const SourceSection& section, const std::string& owner, Label& label) {
    for (const auto& [key, member] : {std::pair("name", &Label::name), std::pair("note", &Label::note)}) {
        if (const SourceLine* line = section.find(key)) {
            claim(fmt::format("{} {}", owner, key), *line);
            label.*member = line->word(0);
        }
    }
}

} // namespace raptor
