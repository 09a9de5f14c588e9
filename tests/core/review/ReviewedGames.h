#pragma once

#include "core/edit/ActorEdits.h"
#include "core/edit/GraphicEdits.h"
#include "core/edit/TileEdits.h"
#include "core/edit/TypeEdits.h"
#include "core/project/Bank.h"
#include "core/project/Edits.h"
#include "core/review/Revert.h"
#include "tests/support/SmallGame.h"
#include "tests/support/TestData.h"

namespace raptor::test {

inline constexpr auto reviewedMap = "MAP1G1_MAP";

inline std::vector<Picture> spritesOf(int count, int colour) {
    std::vector<Picture> frames;
    for (int frame = 0; frame < count; ++frame) {
        frames.push_back(decodePicture(solidSprite(12, 10, static_cast<std::uint8_t>(colour + frame))));
    }
    return frames;
}

inline int addTileOf(Project& game, int colour) {
    return addTiles(game, 0, std::array{decodePicture(solidTile(static_cast<std::uint8_t>(colour)))});
}

inline void paintCell(Project& game, CellPos pos, int tile) {
    editLevel(game, reviewedMap, [&](Level& level) { level.at(pos) = Cell::of(tile, 0); });
}

inline void placeActor(Project& game, int row, TypeRef type) {
    editLevel(game, reviewedMap, [&](Level& level) { addActor(level, {.type = type.type, .column = 1, .row = row}); });
}

/// The entry, or the field, whose title starts so.
inline ReviewPart partOf(const Review& review, std::string_view title, std::string_view label = {}) {
    for (int entry = 0; entry < countOf(review.entries()); ++entry) {
        const ReviewEntry& listed = review.entries()[entry];
        for (int field = ReviewPart::whole; listed.title.starts_with(title) && field < countOf(listed.fields);
             ++field) {
            if (field == ReviewPart::whole ? label.empty() : listed.fields[field].label.starts_with(label)) {
                return {entry, field};
            }
        }
    }
    throw Error(std::string(title), "the review has no such part");
}

inline std::set<ReviewPart> everyEntry(const Review& review) {
    std::set<ReviewPart> parts;
    for (int entry = 0; entry < countOf(review.entries()); ++entry) {
        parts.insert({entry});
    }
    return parts;
}

} // namespace raptor::test
