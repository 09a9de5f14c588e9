#pragma once

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/base/Field.h"

#include <array>
#include <optional>
#include <string>

namespace raptor {

inline constexpr int sourcesVersion = 1;
inline constexpr std::string_view sourceSuffix = ".rap";
inline constexpr std::string_view mainSource = "mod.rap";
/// Sources are read from these folders and those below them.
inline constexpr auto sourceFolders =
    std::to_array<std::string_view>({"base", "enemies", "items", "maps", "pictures", "tiles"});
/// By Actor::gate.
inline constexpr auto gateWords =
    std::to_array<std::string_view>({"secret1", "secret2", "secret3", "easy", "medium", "hard"});

/// A keyword and the words after it. Errors name the file and the line.
struct SourceLine {
    /// "enemies/wasp.rap: line 3"
    std::string place;
    std::string key;
    std::vector<std::string> words;

    [[noreturn]] void fail(std::string_view cause) const { throw Error(place, cause); }
    /// These throw if there are too few words.
    const std::string& word(int index) const;
    int number(int index, ValueRange range = {}) const;
    /// Whether it names a file as its second word.
    bool hasFile() const;
    /// Whether it gives the name and the content of an item.
    bool isContent() const;
};

/// A line in brackets, and those up to the next.
struct SourceSection {
    SourceLine head;
    std::vector<SourceLine> body;

    /// Null if there is none. Throws if there are two.
    const SourceLine* find(std::string_view key) const;
};

/// Throws for a conflict marker, a keyword that the section does not have, or a wrong number of words.
std::vector<SourceSection> parseSource(ByteView file, const std::string& path);

/// Throws if a line is a marker of a version control system's conflict.
void refuseConflictMarkers(ByteView file, const std::string& path);

/// Whether they differ only in comments, spacing and line ends.
bool saysTheSame(ByteView left, ByteView right);

/// The text as one word, in quotes if it needs them.
std::string sourceWord(std::string_view text);

/// Nothing unless the whole word is a number.
std::optional<int> numberIn(std::string_view word);

} // namespace raptor
