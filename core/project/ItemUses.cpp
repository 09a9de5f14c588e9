#include "core/project/ItemUses.h"

#include "core/format/Text.h"
#include "core/format/TextCommand.h"
#include "core/project/Bank.h"
#include "core/project/Campaign.h"
#include "core/project/ItemKind.h"
#include "core/project/MenuScreens.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace raptor {
namespace {

/// Far past any real animation. It keeps a damaged library from claiming a whole archive for each of its types.
constexpr int mostFrames = 256;
constexpr std::size_t mostListed = 3;

GameUse gameUseOf(const Project& project, ItemId id, ItemKind kind) {
    const bool isNamedPart = kind == ItemKind::Map || kind == ItemKind::TileTable;
    const std::string_view name = project.item(id)->name();
    if (isNamedPart) {
        return project.locate(name) == id && !name.empty() ? GameUse::ByName : GameUse::None;
    }
    if (kind == ItemKind::Marker) {
        for (int bank = 0; bank < bankCount; ++bank) {
            if (toUpperAscii(name) == tileStartName(bank)) {
                return GameUse::ByName;
            }
        }
    }
    const bool isBuiltIn = isBuiltInIndex(project, id) && kind != ItemKind::Tile;
    return isBuiltIn || kind == ItemKind::SpriteLibrary ? GameUse::ByIndex : GameUse::None;
}

/// Users are added one after another, so a repeat can only be the last.
void addOnce(std::vector<ItemId>& users, ItemId user) {
    if (users.empty() || users.back() != user) {
        users.push_back(user);
    }
}

} // namespace

std::string shortenedList(const std::vector<std::string>& words) {
    const std::size_t listed = words.size() > mostListed + 1 ? mostListed : words.size();
    const std::string list = fmt::to_string(fmt::join(std::span(words).first(listed), ", "));
    return listed == words.size() ? list : fmt::format("{} and {} more", list, words.size() - listed);
}

bool isBuiltInIndex(const Project& project, ItemId id) {
    static constexpr std::array<int, archiveCount> lastBuiltIn{229, 736, 82, 235, 0};
    const int last = lastBuiltIn.at(id.archive);
    return id.index <= last && project.item({id.archive, last});
}

ItemUses::ItemUses(const Project& project) {
    for (int archive = 0; archive < archiveCount; ++archive) {
        uses_[archive].resize(project.archive(archive) ? project.archive(archive)->size() : 0);
    }
    for (int archive = 0; archive < archiveCount; ++archive) {
        addItems(project, archive);
    }
    addEnemyTypes(project);
    addLevels(project);
}

const ItemUse& ItemUses::of(ItemId id) const {
    static const ItemUse unused;
    return hasIndex(uses_, id.archive) && hasIndex(uses_[id.archive], id.index) ? uses_[id.archive][id.index] : unused;
}

ItemUse* ItemUses::find(ItemId id) {
    return hasIndex(uses_[id.archive], id.index) ? &uses_[id.archive][id.index] : nullptr;
}

void ItemUses::addItems(const Project& project, int archive) {
    FrameRun run;
    for (ItemId id{archive, 0}; ItemUse* use = find(id); ++id.index) {
        if (!continuesRun(project, id)) {
            run = frameRunOf(project, id);
        }
        const ItemKind kind = kindOf(project, id);
        use->frames = run;
        use->game = gameUseOf(project, id, kind);
        if (kind == ItemKind::Text) {
            addText(project, id);
        } else if (kind == ItemKind::Menu) {
            addMenu(project, id);
        }
    }
}

void ItemUses::addText(const Project& project, ItemId text) {
    const std::string content = textFromItem(project.item(text)->bytes());
    for (const std::string_view line : splitLines(content)) {
        const std::optional<TextCommand> command = parseTextCommand(line);
        if (const std::optional<ItemId> picture = command ? project.locate(command->image) : std::nullopt) {
            addOnce(find(*picture)->texts, text);
        }
    }
}

void ItemUses::addMenu(const Project& project, ItemId window) {
    const std::optional<Menu> menu = menuAt(project, window);
    if (!menu) {
        return;
    }
    const auto add = [&](bool isUsed, const ItemName& name) {
        if (const std::optional<ItemId> used = isUsed ? project.locate(name.text()) : std::nullopt) {
            addOnce(find(*used)->menus, window);
        }
    };
    add(menu->style != menu_style::plain, menu->picture);
    for (const MenuField& field : menu->fields) {
        add(field.kind != field_kind::off && field.drawsItem(), field.picture);
        add(field.kind != field_kind::off, field.font);
    }
}

void ItemUses::addEnemyTypes(const Project& project) {
    for (const Bank& bank : Banks(project)) {
        for (int index = 0; index < bank.typeCount(); ++index) {
            const EnemyType& type = *bank.type(index);
            const std::optional<ItemId> first = project.locate(type.iname.text());
            if (!first) {
                continue;
            }
            const int room = countOf(uses_[first->archive]) - first->index;
            const FrameRun run{*first, std::clamp(type.num_frames, 1, std::min(room, mostFrames))};
            for (int frame = 0; frame < run.count; ++frame) {
                ItemUse& use = *find(run.first + frame);
                use.types.push_back({bank.number(), index});
                if (run.count > use.frames.count && kindOf(project, run.first + frame) == ItemKind::Picture) {
                    use.frames = run;
                }
            }
        }
    }
}

void ItemUses::addLevels(const Project& project) {
    const Banks banks(project);
    for (const MapEntry& map : listMaps(project)) {
        const auto add = [&](std::optional<ItemId> used) {
            if (used) {
                addOnce(find(*used)->levels, map.id);
            }
        };
        add(project.locate(songOf(map.slot).value_or("")));
        const Level* level = project.item(map.id)->level();
        for (const Cell cell : level ? level->cells : std::span<const Cell>()) {
            if (const Bank* bank = banks.at(cell.bank)) {
                add(bank->tileId(cell.tile));
                if (banks.isDestructible(cell)) {
                    add(bank->tileId(banks.tileRecord(cell)->linkflat));
                }
            }
        }
    }
}

std::string describeUse(const Project& project, const ItemUse& use, std::string_view role) {
    std::vector<std::string> parts;
    std::map<int, std::vector<std::string>> typesByBank;
    for (const TypeRef type : use.types) {
        typesByBank[type.bank].push_back(std::to_string(type.type));
    }
    for (const auto& [bank, types] : typesByBank) {
        parts.push_back(
            fmt::format("enemy type{} {} of bank {}", types.size() > 1 ? "s" : "", shortenedList(types), bank + 1));
    }
    for (const std::vector<ItemId>* users : {&use.levels, &use.texts}) {
        std::vector<std::string> names;
        for (const ItemId id : *users) {
            const Item* item = project.item(id);
            names.push_back(item && !item->name().empty() ? item->label().name.printable()
                                                          : fmt::format("{}:{}", id.archive, id.index));
        }
        if (!names.empty()) {
            parts.push_back(shortenedList(names));
        }
    }
    if (!role.empty()) {
        parts.emplace_back(role);
    } else if (use.game != GameUse::None) {
        parts.emplace_back(use.game == GameUse::ByIndex ? "the game, by index" : "the game, by name");
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

} // namespace raptor
