#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/NumberBox.h"
#include "widgets/shared/playback/PlaySettings.h"

#include <QCheckBox>
#include <QDialog>

namespace raptor {

/// The loadout, the difficulty, the picture and the keys of play.
class PlaySettingsDialog : public QDialog {
    Q_OBJECT

public:
    PlaySettingsDialog(const Document& document, Selection& selection, const Artwork& artwork, QSettings& settings,
                       QWidget* parent);

    void accept() override;

private:
    QWidget* makeLoadoutPage(const Artwork& artwork);
    QCheckBox* makeSwitch(const QString& text, bool& value);
    void showLoadout();
    void takeLoadout();

    const Document& document_;
    Selection& selection_;
    QSettings& settings_;
    PlaySettings values_;
    ChoiceBox* choice_;
    ChoiceBox* difficulty_;
    NumberBox* energy_;
    /// What a pilot has or lacks, and what a pilot has several of.
    std::map<Gear, QCheckBox*> owned_;
    std::map<Gear, NumberBox*> stacks_;
};

} // namespace raptor
