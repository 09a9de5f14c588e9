#pragma once

#include "core/base/Error.h"
#include "core/project/Project.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace raptor::fuzz {

/// One way to read a file, and all that is then done with the result.
struct Parser {
    /// Valid files, from our own encoders.
    std::vector<Bytes> seeds;
    /// `variant` is a number from 0 for picking options. An Error that gets out is a fault; see attempt().
    std::function<void(ByteView file, int variant)> run;
    /// How many variants are worth a seed each.
    int variants = 1;
    /// Whether its numbers are written in digits.
    bool isText = false;
};

/// Related parsers that are fuzzed together. The last byte of an input picks the parser and its variant.
using Parsers = std::vector<Parser>;

Parsers glbParsers();
Parsers mapParsers();
Parsers tableParsers();
Parsers artParsers();
Parsers musParsers();
Parsers midiParsers();
Parsers wavParsers();
Parsers csvParsers();
Parsers jsonParsers();
Parsers storageParsers();
Parsers storyParsers();
Parsers menuParsers();
Parsers playParsers();
Parsers modParsers();
Parsers sourceParsers();
Parsers mapaParsers();

/// Ends the run as a fault unless the promise holds.
void require(bool holds, std::string_view promise);
/// Whatever is said to the user about a file is one line of valid UTF-8.
void requireOneLine(std::string_view message);

/// Runs work that may refuse its input. Gives its result, or nothing; true or false if it has none.
template <typename Work>
auto attempt(Work&& work) {
    using Result = decltype(work());
    using Outcome = std::conditional_t<std::is_void_v<Result>, bool, std::optional<Result>>;
    try {
        if constexpr (std::is_void_v<Result>) {
            work();
            return true;
        } else {
            return Outcome(work());
        }
    } catch (const Error& error) {
        requireOneLine(error.what());
        return Outcome();
    }
}

/// Each is made once.
const Project& demoGame();
const Project& tinyGame();

Bytes copyOf(ByteView bytes);
Bytes copyOf(std::string_view text);
bool areSame(ByteView left, ByteView right);

/// Reads an item as its kind calls for, and exports it in each format but a song's WAV, which takes long.
void exportEveryWay(const Project& project, ItemId id);

} // namespace raptor::fuzz
