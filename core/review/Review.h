#pragma once

#include "core/project/ItemKey.h"

namespace raptor {

enum class ReviewGroup : std::uint8_t { Levels, EnemyTypes, Tiles, Pictures, Sound, Other };

/// "Enemy types"
std::string_view groupTitle(ReviewGroup group);

/// What to picture, or to go to, in one of the two games.
struct ReviewSubject {
    /// A map, a picture or another item. For an enemy type it is the library, and for a tile its picture.
    ItemKey key;
    /// These two are numbered as that game numbers them.
    std::optional<TypeRef> type;
    std::optional<Cell> tile;
    /// Of a map, if the change is confined to some.
    std::optional<ValueRange> rows;
    /// How many items, from this one on, make the animation.
    int frames = 1;
};

/// A part of an entry that can be reverted by itself: a number, a name, a stretch of rows, a frame.
struct ReviewField {
    /// "Hit points"
    std::string label;
    /// Plain text, which may be the user's own and have several lines.
    std::string before;
    std::string after;
    /// Those of the entry, or narrower ones.
    std::optional<ReviewSubject> shownBefore;
    std::optional<ReviewSubject> shownAfter;
};

enum class ReviewState : std::uint8_t { Changed, Added, Removed };

/// A level, an enemy type, a tile with its record, an animation with its frames, or another item.
struct ReviewEntry {
    /// The same in the next review of this base, for keeping a selection.
    std::string id;
    ReviewGroup group = ReviewGroup::Other;
    ReviewState state = ReviewState::Changed;
    /// `enemy type 3 "Gunship" of bank 1`
    std::string title;
    /// "hit points 10 to 40, flight path" or "added, 4 frames"
    std::string summary;
    /// In Review::base() and Review::edited(). Nothing in a game that lacks it.
    std::optional<ReviewSubject> shownBefore;
    std::optional<ReviewSubject> shownAfter;
    /// At least one if it is Changed, and otherwise none.
    std::vector<ReviewField> fields;
};

/// An entry or one of its fields, by index.
struct ReviewPart {
    static constexpr int whole = -1;

    int entry = 0;
    int field = whole;

    auto operator<=>(const ReviewPart&) const = default;
};

struct Comparison;

/// All that differs between two games. A deleted type is one entry, though it renumbers later types and their actors.
/// It is immutable, cheap to copy and safe on any thread. Revert.h takes changes back.
class Review {
public:
    explicit Review(const Project& base = {}, const Project& edited = {});

    const Project& base() const;
    const Project& edited() const;
    /// By group, and within it in the game's order.
    const std::vector<ReviewEntry>& entries() const;
    /// The entry's title, and after a colon the field's label.
    std::string titleOf(ReviewPart part) const;

    const Comparison& comparison() const { return *comparison_; }

private:
    std::shared_ptr<const Comparison> comparison_;
};

} // namespace raptor
