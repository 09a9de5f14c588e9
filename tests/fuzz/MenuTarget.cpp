#include "core/check/Validators.h"
#include "core/exchange/ItemExchange.h"
#include "core/menus/MenuEdits.h"
#include "core/menus/MenuFaults.h"
#include "core/merge/ChangeNotes.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/MenuGame.h"

namespace raptor::fuzz {
namespace {

using test::helpWindow;

const Project& gameWithMenu() {
    static const Project game = test::menuGame();
    return game;
}

void editEveryWay(const Project& game, int field) {
    const std::size_t faults = findMenuFaults(game, helpWindow, requireMenu(game, helpWindow)).size();
    const MenuPlace place{helpWindow, field};
    Project edited = game;
    attempt([&] { setFieldText(edited, place, "A longer text"); });
    attempt([&] { placeField(edited, place, {300, 190, 40, 40}); });
    attempt([&] { addDecoration(edited, helpWindow, field_kind::icon, {}, "WALL_PIC"); });
    attempt([&] { removeDecoration(edited, place); });
    require(findMenuFaults(edited, helpWindow, requireMenu(edited, helpWindow)).size() <= faults,
            "no edit adds a fault");
}

void readWindow(ByteView file, int variant) {
    const auto menu = attempt([&] { return decodeMenu(file); });
    if (!menu) {
        return;
    }
    require(areSame(encodeMenu(*menu), file), "a window keeps its bytes");
    Project game = gameWithMenu();
    game.replaceBytes(helpWindow, copyOf(file));
    exportItemData(game, helpWindow, FileFormat::Png);
    Project other = gameWithMenu();
    importItemData(other, helpWindow, FileFormat::Json, exportItemData(game, helpWindow, FileFormat::Json));
    require(other == game, "a window survives JSON");
    for (const ChangeNote& note : describeChanges(gameWithMenu(), game)) {
        requireOneLine(note.text);
    }
    editEveryWay(game, variant % 10);
    for (const Problem& problem : check::checkMenus(game)) {
        requireOneLine(problem.message);
        if (problem.fix) {
            attempt([&] { problem.fix->apply(game); });
        }
    }
}

Parser importerOf(std::string_view name, FileFormat format) {
    const ItemId id = gameWithMenu().find(name).value();
    const auto run = [id, format](ByteView file, int) {
        Project game = gameWithMenu();
        if (attempt([&] { importItemData(game, id, format, file); })) {
            exportItemData(game, id, format);
        } else {
            require(game == gameWithMenu(), "a refused import changes nothing");
        }
    };
    return {{exportItemData(gameWithMenu(), id, format)}, run, 1, format == FileFormat::Json};
}

} // namespace

Parsers menuParsers() {
    return {{{encodeMenu(test::smallMenu())}, readWindow, 3},
            importerOf("HELP_SWD", FileFormat::Json),
            importerOf("FONT2_FNT", FileFormat::Png)};
}

} // namespace raptor::fuzz
