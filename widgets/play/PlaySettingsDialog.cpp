#include "widgets/play/PlaySettingsDialog.h"

#include "core/sim/BuiltInPictures.h"
#include "core/sim/Hold.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"
#include "widgets/play/KeysForm.h"
#include "widgets/shared/GameBoxes.h"

#include <QTabWidget>

namespace raptor {

PlaySettingsDialog::PlaySettingsDialog(const Document& document, Selection& selection, const Artwork& artwork,
                                       QSettings& settings, QWidget* parent)
    : QDialog(parent), document_(document), selection_(selection), settings_(settings),
      values_(PlaySettings::read(settings)), choice_(named(new ChoiceBox, tr("Loadout"))), difficulty_(difficultyBox()),
      energy_(named(new NumberBox({1, fullEnergy}), tr("Energy"))) {
    setWindowTitle(tr("Loadout and Keys"));
    auto* tabs = new QTabWidget;
    tabs->addTab(makeLoadoutPage(artwork), tr("Loadout"));
    tabs->addTab(new KeysForm(values_.bindings), tr("Keys"));
    tabs->addTab(
        wrap(column({makeSwitch(tr("&Full screen"), values_.isFullScreen),
                     makeSwitch(tr("&4:3, as a monitor of 1994 showed it"), values_.isFourByThree),
                     makeSwitch(tr("&Whole pixels only, even if that leaves a border"), values_.hasWholePixels),
                     Stretch()},
                    dialogMargin, 2 * gap)),
        tr("Picture"));
    setLayout(column({tabs, dialogButtons(this, tr("OK"))}, dialogMargin, 2 * gap));
    showLoadout();
}

QCheckBox* PlaySettingsDialog::makeSwitch(const QString& text, bool& value) {
    auto* box = new QCheckBox(text);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [&value](bool isOn) { value = isOn; });
    return box;
}

QWidget* PlaySettingsDialog::makeLoadoutPage(const Artwork& artwork) {
    for (const QString& text : {tr("What a player has by this wave"), tr("A new pilot's"),
                                tr("That of the game's attract-mode recordings"), tr("My own choice")}) {
        choice_->addChoice(choice_->count(), text);
    }
    difficulty_->showValue(difficultyChoice(selection_.difficulty(), selection_.hasSecrets()));
    QFormLayout* fields = form();
    fields->addRow(tr("Difficulty"), row({{difficulty_, 1}, makeSwitch(tr("&Invulnerable"), values_.isInvulnerable)}));
    fields->addRow(tr("&Loadout"), choice_);
    fields->addRow(tr("Energy"), row({energy_, Stretch()}));
    auto* weapons = new QGridLayout;
    for (int number = 0; number < wareCount; ++number) {
        const auto gear = static_cast<Gear>(number);
        const QString name = coreText(factsOf(gear).name);
        if (gear == Gear::Megabomb || gear == Gear::PhaseShield) {
            NumberBox* count = stacks_[gear] = named(new NumberBox({0, megabombLimit}), name);
            fields->addRow(name, row({count, Stretch()}));
            connect(count, &NumberBox::edited, this, &PlaySettingsDialog::takeLoadout);
        } else if (gear != Gear::Energy) {
            const int place = countOf(owned_);
            QCheckBox* box = owned_[gear] = new QCheckBox(name);
            box->setIcon(pictureIcon(artwork.picture(builtin::pickups[number].first)));
            if (factsOf(gear).needsRegistration && !isRegistered(document_.project())) {
                box->setEnabled(false);
                box->setToolTip(tr("Only the full game has this weapon."));
            }
            weapons->addWidget(box, place % 8, place / 8);
            connect(box, &QCheckBox::clicked, this, &PlaySettingsDialog::takeLoadout);
        }
    }
    connect(energy_, &NumberBox::edited, this, &PlaySettingsDialog::takeLoadout);
    connect(difficulty_, &ChoiceBox::edited, this, &PlaySettingsDialog::showLoadout);
    connect(choice_, &ChoiceBox::edited, this, [this](int choice) {
        values_.choice = static_cast<LoadoutChoice>(choice);
        showLoadout();
    });
    return wrap(column({fields, weapons, Stretch()}, dialogMargin, 2 * gap));
}

void PlaySettingsDialog::showLoadout() {
    const Project& project = document_.committed();
    const Loadout loadout =
        values_.loadoutFor(project, selection_.map(), difficultyOfChoice(difficulty_->value()).first);
    const Hold hold(loadout, isRegistered(project));
    choice_->showValue(static_cast<int>(values_.choice));
    energy_->showValue(loadout.energy);
    for (const auto& [gear, box] : owned_) {
        box->setChecked(hold.has(gear));
    }
    for (const auto& [gear, box] : stacks_) {
        box->showValue(hold.count(gear));
    }
}

void PlaySettingsDialog::takeLoadout() {
    values_.choice = LoadoutChoice::Custom;
    values_.custom = {.items = {}, .energy = energy_->value()};
    for (const auto& [gear, box] : owned_) {
        values_.custom.items.insert(values_.custom.items.end(), box->isChecked() ? 1 : 0, gear);
    }
    for (const auto& [gear, box] : stacks_) {
        values_.custom.items.insert(values_.custom.items.end(), box->value(), gear);
    }
    showLoadout();
}

void PlaySettingsDialog::accept() {
    values_.write(settings_);
    const auto [difficulty, secrets] = difficultyOfChoice(difficulty_->value());
    selection_.setDifficulty(difficulty, secrets);
    QDialog::accept();
}

} // namespace raptor
