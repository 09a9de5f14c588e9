#pragma once

#include "core/format/Palette.h"
#include "core/project/Names.h"
#include "core/project/Project.h"

namespace raptor {

/// A bank's enemy types and tiles, found by name. Any part may be missing. It points into the project that it was
/// made from, so make a new one after each change.
class Bank {
public:
    Bank(const Project& project, int number);

    int number() const { return number_; }

    const SpriteLibrary* library() const { return library_; }
    int typeCount() const { return library_ ? countOf(library_->types) : 0; }
    const EnemyType* type(int index) const;
    const Label& label(int index) const { return project_->label(TypeRef{number_, index}); }

    const TileTable* tileTable() const { return tileTable_; }
    /// The tiles that have both a picture and a record.
    int tileCount() const { return tileCount_; }
    /// The place of a tile's picture, by its distance from the start marker as in the game.
    std::optional<ItemId> tileId(int tile) const;
    const Item* tilePicture(int tile) const;

private:
    const Project* project_;
    int number_;
    const SpriteLibrary* library_ = nullptr;
    const TileTable* tileTable_ = nullptr;
    std::optional<ItemId> tileStart_;
    int tileCount_ = 0;
};

/// All four banks, for code that looks up many cells or actors.
class Banks {
public:
    explicit Banks(const Project& project);

    /// Null outside 0..3.
    const Bank* at(int number) const { return hasIndex(banks_, number) ? &banks_[number] : nullptr; }
    const EnemyType* type(TypeRef ref) const;
    /// Empty if the user gave the type none.
    const Label& label(TypeRef ref) const { return at(ref.bank) ? at(ref.bank)->label(ref.type) : banks_[0].label(-1); }
    const Item* tilePicture(Cell cell) const;
    const TileRecord* tileRecord(Cell cell) const;
    bool isDestructible(Cell cell) const;

    auto begin() const { return banks_.begin(); }
    auto end() const { return banks_.end(); }

private:
    std::array<Bank, bankCount> banks_;
};

inline TypeRef typeOf(const Actor& actor) {
    return {actor.bank, actor.type};
}

/// `PALETTE_DAT`, or a grey ramp if the game has no usable one.
Palette gamePalette(const Project& project);

} // namespace raptor
