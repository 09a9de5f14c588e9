#pragma once

#include "core/exchange/mods/ModFile.h"
#include "core/files/Files.h"
#include "core/mod/ModApply.h"
#include "core/mod/ModDraft.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {

inline constexpr auto secondMap = "MAP2G1_MAP";

inline Mod parseMod(std::string_view text) {
    return readMod(viewOf(text));
}

/// A mod of every change, as a reader gets it from the file.
inline Mod modBetween(const Project& base, const Project& edited, const ModInfo& info = {}) {
    const ModDraft draft(base, edited, modFileFormat);
    return parseMod(writeMod(draft.make(draft.all(), info)));
}

inline Project editedCopy(Project game, const std::function<void(Project&)>& edit) {
    edit(game);
    return game;
}

inline void paint(Project& game, std::string_view map, CellPos pos, int tile) {
    editLevel(game, map, [&](Level& level) { level.at(pos) = Cell::of(tile, 0); });
}

inline std::string linesOf(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

} // namespace raptor::test
