#include "core/menus/MenuFaults.h"

#include "core/base/Plural.h"
#include "core/format/MenuFields.h"
#include "core/project/ItemKind.h"
#include "core/project/ItemUses.h"
#include "core/render/MenuPainter.h"
#include "core/sim/BuiltInPictures.h"

#include <fmt/format.h>

namespace raptor {
namespace {

/// Closing a window unloads its pictures, and the game holds on to these.
bool isHeldByGame(const Project& project, ItemId id) {
    const auto has = [id](const BuiltInPictures& run) { return id >= run.first && id < run.first + run.count; };
    return isBuiltInIndex(project, id) && (has(builtin::digits) || std::ranges::any_of(builtin::playerShots, has) ||
                                           std::ranges::any_of(builtin::enemyShots, has));
}

/// The kinds of field that draw their picture.
bool putsPicture(int kind) {
    using namespace field_kind;
    return kind == button || kind == title || kind == icon || kind == checkBox || kind == closeBox;
}

class MenuInspector {
public:
    MenuInspector(const Project& project, ItemId window, const Menu& menu)
        : project_(project), screen_(menuScreenOf(project, window)), menu_(menu) {}

    std::vector<MenuFault> inspect() {
        inspectWindow();
        for (number_ = 0; *number_ < countOf(menu_.fields); ++*number_) {
            const MenuField& field = menu_.fields[*number_];
            const FieldUse* use = fieldUseOf(screen_, menu_, *number_);
            inspectSlot(field, use);
            inspectField(field, use);
        }
        return std::move(faults_);
    }

private:
    using enum MenuHarm;

    MenuFault& add(std::string_view code, MenuHarm harm, std::string_view what) {
        const std::string subject = number_ ? fmt::format("field {}", *number_) : "the window";
        return faults_.emplace_back(MenuFault{code, harm, number_, fmt::format("{} {}", subject, what)});
    }

    std::function<void(Menu&)> fieldCure(std::function<void(Menu&, int)> cure) const {
        return [number = number_.value(), cure = std::move(cure)](Menu& menu) {
            if (hasIndex(menu.fields, number)) {
                cure(menu, number);
            }
        };
    }

    void addStaleId(std::function<void(Menu&)> cure) {
        MenuFault& fault =
            add("menu-stale-id", Possible, "has a leftover item number, so closing unloads another item or quits");
        fault.cure = std::move(cure);
        fault.isCuredByEdits = true;
    }

    void inspectWindow() {
        const int count = countOf(menu_.fields);
        if (screen_ && count < screen_->leastCount()) {
            add("menu-too-few-fields", Certain,
                fmt::format("has {}, but the game uses {}, and corrupts its memory", counted(count, "field"),
                            screen_->leastCount()));
        }
        if (!hasIndex(menu_.fields, menu_.first)) {
            add("menu-first-field", Certain,
                fmt::format("starts on field {}, which it lacks, so the game uses stray memory", menu_.first))
                .cure = count == 0 ? nullptr : +[](Menu& menu) { menu.first = 0; };
        }
        if (!menu_.gap.empty()) {
            add("menu-garbled", Possible, "has bytes between its header and its fields, which 64-bit ports misread")
                .cure = [](Menu& menu) { menu.gap.clear(); };
        }
        if (menu_.style == menu_style::plain) {
            if (menu_.pictureId != noItemId) {
                addStaleId([](Menu& menu) { menu.pictureId = noItemId; });
            }
        } else if (!project_.find(menu_.picture.text())) {
            addMissing("picture", menu_.picture);
        } else if (const Item* picture = inspectPicture(menu_, menu_.box(), true)) {
            if (menu_.style == menu_style::seeThrough && !blockPixelsOf(*picture).empty()) {
                add("menu-garbled", Possible, "is see-through but shows a block, which the port garbles");
            }
        }
        if (count == 3 && std::ranges::any_of(menu_.fields, [&](const MenuField& field) { return putsBlock(field); })) {
            MenuFault& fault =
                add("menu-garbled", Possible, "has exactly three fields, so the port garbles their blocks");
            fault.cure = [](Menu& menu) { menu.append({}); };
            fault.isCuredByEdits = true;
        }
    }

    bool putsBlock(const MenuField& field) const {
        const Item* picture = itemNamedExactly(project_, field.picture.text());
        return picture && putsPicture(field.kind) && field.drawsItem() && field.style != menu_style::texture &&
               !blockPixelsOf(*picture).empty();
    }

    void inspectSlot(const MenuField& field, const FieldUse* use) {
        const int present = countOf(menu_.slotOf(field));
        const bool isEnded = countOf(menu_.rawTextOf(field)) < present;
        // Delta Sector's installer leaves its button's slot a byte short, which only matters to a text that grows.
        const bool isWritten = field.kind == field_kind::input || (use && use->overwrite == FieldOverwrite::Text);
        const bool isInside = present > 0 && field.capacity - present <= (isWritten ? 0 : 1);
        if (!isInside || !isEnded) {
            add("menu-text-slot", Certain,
                fmt::format("has a text {}, so the game uses stray memory",
                            isInside ? "without an end" : "outside the window's texts"))
                .cure = fieldCure([](Menu& menu, int number) {
                const MenuField& damaged = menu.fields[number];
                const int needed = countOf(menu.rawTextOf(damaged)) + 1;
                menu.setCapacity(number, std::max(needed, std::min(damaged.capacity, 256)));
            });
        }
        if (use && field.capacity > use->mostCapacity && use->mostCapacity < mostMenuBytes) {
            add("menu-text-too-long", Certain,
                fmt::format("has room for {} characters, but more than {} overflow a buffer of the game's",
                            field.capacity - 1, use->mostCapacity - 1))
                .cure =
                fieldCure([most = use->mostCapacity](Menu& menu, int number) { menu.setCapacity(number, most); });
        }
    }

    void inspectField(const MenuField& field, const FieldUse* use) {
        if (use && field.kind != use->kind) {
            add("menu-field-kind", Possible,
                fmt::format("is for {} and must be of the kind \"{}\", not \"{}\", or it may stop working",
                            use->purpose, fieldKindName(use->kind), fieldKindName(field.kind)));
        }
        if (field.save != 0) {
            add("menu-may-crash", Possible, "saves its background, which may crash the game").cure =
                fieldCure([](Menu& menu, int number) { menu.fields[number].save = 0; });
        }
        if (field.kind == field_kind::off) {
            if (field.pictureId != noItemId || field.fontId != noItemId) {
                addStaleId(fieldCure([](Menu& menu, int number) {
                    menu.fields[number].pictureId = menu.fields[number].fontId = noItemId;
                }));
            }
            return;
        }
        if (!project_.find(field.font.text())) {
            addMissing("font", field.font);
        } else {
            itemOfKind(field.font, ItemKind::Font);
        }
        if (field.style == menu_style::plain) {
            return;
        }
        if (field.kind == field_kind::text) {
            const bool hasText =
                itemOfKind(field.picture, ItemKind::Text) || (use && use->overwrite == FieldOverwrite::Item);
            if (hasText && field.style == menu_style::seeThrough && field.shadow != 0) {
                add("menu-wrong-item", Certain,
                    "casts the shadow of a sprite but shows a text, which gives rubbish or a crash");
            }
            return;
        }
        const PixelBox box = menu_.boxOf(field);
        const Item* picture = inspectPicture(field, box, putsPicture(field.kind));
        if (picture && isScaledIcon(field, *picture) && isOffScreen(box)) {
            add("menu-may-crash", Possible, "scales its picture wholly off the screen, which may crash the game");
        }
        if (field.kind == field_kind::icon && field.drawsItem() && field.style != menu_style::texture &&
            std::min(field.w, field.h) < 1) {
            add("menu-may-crash", Possible, "is an icon without width or height, which may crash the game");
        }
    }

    static bool isOffScreen(PixelBox box) {
        return box.x >= screenWidth || box.y >= screenHeight || box.x + box.width <= 0 || box.y + box.height <= 0;
    }

    /// Null unless the part names a sound picture.
    const Item* inspectPicture(const MenuPart& part, PixelBox box, bool isDrawn) {
        const Item* picture = itemOfKind(part.picture, ItemKind::Picture);
        if (!picture) {
            return nullptr;
        }
        const std::string name = part.picture.printable();
        const bool isBlock = !blockPixelsOf(*picture).empty();
        const bool isTiled = isDrawn && part.style == menu_style::texture;
        if (isTiled && !isBlock) {
            add("menu-wrong-item", Certain,
                fmt::format("has the sprite {} as a texture, which gives rubbish or a crash", name));
        }
        if (part.style == menu_style::seeThrough && part.shadow != 0 && isBlock) {
            add("menu-wrong-item", Certain,
                fmt::format("is see-through with a shadow, but {} is a block, which gives rubbish or a crash", name));
        }
        if (isTiled && isOffScreen(box)) {
            add("menu-may-crash", Possible, "has a texture wholly off the screen, which may crash the game");
        }
        if (isHeldByGame(project_, project_.find(part.picture.text()).value())) {
            add("menu-unloads-picture", Certain,
                fmt::format("shows {}, a digit or a shot, which closing unloads while the game still uses it", name));
        }
        return picture;
    }

    /// Null for a missing item, which is no fault here, and for one that is.
    const Item* itemOfKind(const ItemName& name, ItemKind wanted) {
        const std::optional<ItemId> id = project_.find(name.text());
        if (!id) {
            return nullptr;
        }
        const ItemKind kind = kindOf(project_, *id);
        const bool fits = kind == wanted || (kind == ItemKind::Tile && wanted == ItemKind::Picture);
        if (fits && !project_.item(*id)->isEmpty() && !itemDamage(project_, *id)) {
            return project_.item(*id);
        }
        const std::string actual = project_.item(*id)->isEmpty() ? "empty" : fits ? "damaged" : kindWithArticle(kind);
        add("menu-wrong-item", Certain,
            fmt::format("needs {}, but {} is {}, which gives rubbish or a crash", kindWithArticle(wanted),
                        name.printable(), actual));
        return nullptr;
    }

    void addMissing(std::string_view what, const ItemName& name) {
        add("menu-missing-item", Certain,
            name.text().empty()
                ? fmt::format("names no {}, so the game quits", what)
                : fmt::format("names the {} {}, which is missing, so the game quits", what, name.printable()));
    }

    const Project& project_;
    const MenuScreen* screen_;
    const Menu& menu_;
    /// The field that is being looked at.
    std::optional<int> number_;
    std::vector<MenuFault> faults_;
};

} // namespace

std::vector<MenuFault> findMenuFaults(const Project& project, ItemId window, const Menu& menu) {
    return MenuInspector(project, window, menu).inspect();
}

} // namespace raptor
