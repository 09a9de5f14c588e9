#pragma once

#include "core/project/FrameRun.h"

namespace raptor {

/// Whether the place lies among those that the executable has compiled in. An archive that is too short to hold them
/// all does not have the shipped layout, and has none.
bool isBuiltInIndex(const Project& project, ItemId id);

/// How the executable itself gets at an item.
enum class GameUse : std::uint8_t { None, ByIndex, ByName };

struct ItemUse {
    GameUse game = GameUse::None;
    /// The enemy types that show this picture.
    std::vector<TypeRef> types;
    /// The maps that have this tile, whole or destroyed, or play this song; in campaign order.
    std::vector<ItemId> levels;
    /// The texts that show this picture with TEXT_IMAGE.
    std::vector<ItemId> texts;
    /// The menu windows that show this picture or text, or name this font.
    std::vector<ItemId> menus;
    /// As frameRunOf() gives it; but an enemy type's frames are one run even if their names differ.
    FrameRun frames;

    bool isUsed() const {
        return game != GameUse::None || !types.empty() || !levels.empty() || !texts.empty() || !menus.empty();
    }
};

/// What uses each item, found in one pass over the game. It holds nothing of the project.
class ItemUses {
public:
    explicit ItemUses(const Project& project);

    /// Unused and without frames, for an item that is not there.
    const ItemUse& of(ItemId id) const;

private:
    ItemUse* find(ItemId id);
    void addItems(const Project& project, int archive);
    void addEnemyTypes(const Project& project);
    void addLevels(const Project& project);
    void addText(const Project& project, ItemId text);
    void addMenu(const Project& project, ItemId window);

    std::array<std::vector<ItemUse>, archiveCount> uses_;
};

/// One short line for a list: "enemy types 3, 4 of bank 1; HELP1_TXT; the game, by index". Empty if it is unused. A
/// `role` says what the game and its menus use it for.
std::string describeUse(const Project& project, const ItemUse& use, std::string_view role = {});

/// "A, B, C and 2 more"
std::string shortenedList(const std::vector<std::string>& words);

} // namespace raptor
