#pragma once

#include "core/modding/sources/Sources.h"
#include "core/project/Bank.h"
#include "core/project/Labels.h"

#include <map>

namespace raptor {

/// A word of the user's, for a message.
std::string inQuotes(std::string_view word);
void requireStableName(const SourceLine& line, const std::string& name);

/// What the lines of a source folder can refer to, and what they have set so far. Errors name the line.
class SourceScope {
public:
    struct Names {
        /// How many go by their numbers.
        std::array<int, bankCount> counts{};
        std::map<std::string, TypeRef> byName;
    };

    Names types;
    Names tiles;

    TypeRef typeIn(const SourceLine& line, int index) const;
    /// Not one that the mod adds.
    TypeRef gameTypeIn(const SourceLine& line, int index) const;
    Cell tileIn(const SourceLine& line, int index) const;

    /// Throws if another line has set the same thing.
    void claim(const std::string& what, const SourceLine& line);
    void claimIfFree(const std::string& what, const SourceLine& line) { claims_.emplace(what, &line); }
    void readLabel(const SourceSection& section, const std::string& owner, Label& label);

private:
    std::map<std::string, const SourceLine*> claims_;
};

} // namespace raptor
