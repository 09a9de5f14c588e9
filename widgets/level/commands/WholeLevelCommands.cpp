#include "core/edit/LevelEdits.h"
#include "core/project/Campaign.h"
#include "core/render/MapPicture.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Theme.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/tools/Painting.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/LabelDialog.h"
#include "widgets/shared/TileGrid.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

namespace raptor {
namespace {

/// Asks for a wave of the game, and says what will become of the level that is there.
class SlotDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SlotDialog)

public:
    enum class Offer : std::uint8_t { AllSlots, OtherSlots, OtherLevels };

    SlotDialog(const Session& session, QWidget* parent, const QString& title, const QString& accept, Offer offer)
        : QDialog(parent) {
        setWindowTitle(title);
        listSlots(session, offer);
        QLabel* note = noteLabel();
        QDialogButtonBox* buttons = dialogButtons(this, accept);
        const auto describe = [=, this, &session] {
            const Project& project = session.project();
            const bool replaces = offer != Offer::OtherLevels && project.item(mapName(slot()));
            const Level* level = project.level(mapName(slot()));
            buttons->button(QDialogButtonBox::Ok)->setText(replaces ? tr("Replace Wave %1").arg(slot().wave) : accept);
            note->setForegroundRole(replaces ? warningRole : mutedRole);
            if (replaces) {
                note->setText(
                    tr("A sector has nine waves, so this replaces %1, with its terrain and %2. Undo brings it back.")
                        .arg(mapTitle(project, mapName(slot())), actorCountText(level ? level->actorCount() : 0)));
            } else {
                note->setText(offer == Offer::OtherLevels ? tr("Each wave keeps its own song.")
                                                          : tr("A map is added to the game for this wave."));
            }
        };
        connect(box_, &ChoiceBox::edited, this, describe);
        describe();
        body_ = column({row({plainLabel(tr("Wave")), {box_, 1}}), note, buttons}, dialogMargin, 2 * gap);
        setLayout(body_);
        setMinimumWidth(460);
    }

    MapSlot slot() const { return hasIndex(slots_, box_->value()) ? slots_[box_->value()] : MapSlot(); }
    void addWidget(QWidget* widget, int stretch = 0) { body_->insertWidget(body_->count() - 1, widget, stretch); }

private:
    void listSlots(const Session& session, Offer offer) {
        const std::optional<MapSlot> current = parseMapName(session.selection.map());
        std::optional<int> firstEmpty;
        for (const MapSlot slot : slotsOfSectors(session.project())) {
            const bool isEmpty = session.project().item(mapName(slot)) == nullptr;
            if ((slot == current && offer != Offer::AllSlots) || (isEmpty && offer == Offer::OtherLevels)) {
                continue;
            }
            const QString text =
                tr("%1 · %2").arg(mapTitle(session.project(), mapName(slot)), toQString(songOf(slot).value_or("-")));
            box_->addChoice(countOf(slots_), isEmpty ? tr("%1 (empty)").arg(text) : text);
            if (slot == current) {
                box_->showValue(countOf(slots_));
            }
            firstEmpty = isEmpty && !firstEmpty ? countOf(slots_) : firstEmpty;
            slots_.push_back(slot);
        }
        box_->showValue(firstEmpty.value_or(box_->value()));
    }

    ChoiceBox* box_ = named(new ChoiceBox, tr("Wave"));
    std::vector<MapSlot> slots_;
    QBoxLayout* body_ = nullptr;
};

class WholeLevelCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WholeLevelCommands)

public:
    WholeLevelCommands(Session& session, QWidget* owner) : QObject(owner), session_(session), owner_(owner) {
        Actions& actions = session.services.actions;
        const auto hasLevel = [this] { return session_.selection.level() != nullptr; };
        actions.bind(
            Command::NewLevel, owner, [this] { create(); },
            [this] { return std::ranges::any_of(session_.banks(), &Bank::tileCount); });
        actions.bind(Command::CopyLevel, owner, [this] { copy(); }, hasLevel);
        actions.bind(
            Command::NameLevel, owner, [this] { editLabel(session_.document, owner_, currentSlot()); }, hasLevel);
        actions.bind(Command::SwapLevels, owner, [this] { swap(); }, hasLevel);
        actions.bind(Command::ExportLevelPicture, owner, [this] { exportPicture(); }, hasLevel);
        const auto map = [this] {
            return session_.selection.map().empty() ? std::nullopt
                                                    : session_.project().locate(session_.selection.map());
        };
        bindExport(session, owner, Command::ExportLevel, map);
        bindImport(session, owner, Command::ImportLevel, map);
    }

private:
    MapSlot currentSlot() const { return parseMapName(session_.selection.map()).value(); }

    void run(SlotDialog* dialog, const QString& label, const std::function<void(Project&, MapSlot)>& edit) {
        connect(dialog, &QDialog::accepted, this, [this, dialog, label, edit] {
            session_.document.apply(label, [&](Project& project) { edit(project, dialog->slot()); });
            if (const Item* map = session_.project().item(mapName(dialog->slot()))) {
                session_.selection.setActors({});
                session_.selection.show({.map = std::string(map->name())});
            }
        });
        openDialog(dialog);
    }

    /// The brush's tile, unless it is known not to fit itself.
    Cell likelyGround() const {
        const std::vector<Cell> brush = session_.selection.brush().pattern.tiles();
        const Level* level = session_.selection.level();
        if (!brush.empty() && (!level || !session_.terrain.model() || session_.terrain.isPlain(brush.front()))) {
            return brush.front();
        }
        return level ? backgroundAround(session_.terrain, *level, CellSet::all()) : Cell();
    }

    void create() {
        auto* dialog = new SlotDialog(session_, owner_, tr("New Level"), tr("Create"), SlotDialog::Offer::AllSlots);
        const auto ground = std::make_shared<Cell>(likelyGround());
        auto* grid = named(new TileGrid(session_.document, session_.artwork), tr("Ground tile"));
        grid->setTiles(tilesOfBank(session_.banks(), ground->bank));
        grid->showPicked({ground.get(), 1});
        connect(grid, &TileGrid::picked, dialog, [grid, ground](const TilePattern& pattern) {
            *ground = pattern.tiles().at(0);
            grid->showPicked({ground.get(), 1});
        });
        dialog->addWidget(plainLabel(tr("Cover it with this tile. One enemy near the top lets the level end.")));
        dialog->addWidget(grid, 1);
        run(dialog, tr("New Level"), [ground](Project& project, MapSlot slot) { newLevel(project, slot, *ground); });
    }

    void copy() {
        run(new SlotDialog(session_, owner_, tr("Copy Level To"), tr("Copy"), SlotDialog::Offer::OtherSlots),
            tr("Copy Level"), [from = currentSlot()](Project& project, MapSlot to) { copyLevel(project, from, to); });
    }

    void swap() {
        run(new SlotDialog(session_, owner_, tr("Swap Level With"), tr("Swap"), SlotDialog::Offer::OtherLevels),
            tr("Swap Levels"),
            [first = currentSlot()](Project& project, MapSlot second) { swapLevels(project, first, second); });
    }

    void exportPicture() {
        const MapActors actors =
            session_.services.actions.isOn(Command::OverlayActors) ? MapActors::Shown : MapActors::Hidden;
        exportPng(session_, tr("Export Level as PNG"), fileStemOf(session_.selection.map()),
                  renderMap(session_.project(), *session_.selection.level(), actors));
    }

    Session& session_;
    QWidget* owner_;
};

} // namespace

void bindWholeLevelCommands(Session& session, QWidget* owner) {
    new WholeLevelCommands(session, owner);
}

} // namespace raptor
