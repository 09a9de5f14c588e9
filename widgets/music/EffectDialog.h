#pragma once

#include "core/sound/EffectConversion.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QCheckBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace raptor {

/// Lets the user hear a sound beside the effect that it is to replace, trim it, and match their loudness.
class EffectDialog : public QDialog {
    Q_OBJECT

public:
    /// `old` has no samples if the effect is damaged.
    EffectDialog(CarefulEdits& edits, AudioPlayer& audio, ItemId effect, SoundEffect old, EffectDraft draft,
                 const QString& title, QWidget* parent);

    void accept() override;

private:
    class Stretches;

    void shape();

    CarefulEdits& edits_;
    ItemKey effect_;
    SoundEffect old_;
    EffectDraft draft_;
    /// Without samples while the sound cannot be stored.
    SoundEffect shaped_;
    QDoubleSpinBox* start_ = new QDoubleSpinBox;
    QDoubleSpinBox* end_ = new QDoubleSpinBox;
    QCheckBox* matches_ = new QCheckBox(tr("As &loud as the old one"));
    QPushButton* play_ = new QPushButton(tr("&Play"));
    QPushButton* replace_ = nullptr;
    Stretches* view_;
    QLabel* notes_;
};

} // namespace raptor
