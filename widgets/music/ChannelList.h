#pragma once

#include "core/sound/midi/SongMix.h"
#include "core/sound/opl/ChannelReport.h"
#include "core/sound/opl/NoteSpans.h"
#include "core/sound/opl/SongPlayer.h"
#include "widgets/kit/ChoiceBox.h"

#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

class QToolButton;

namespace raptor {

/// A row for each channel that has notes: its instrument, its level, and mute and solo. A mixing list has the
/// controls that change the song in place of mute.
class ChannelList : public QScrollArea {
    Q_OBJECT

public:
    explicit ChannelList(bool isMixing, QWidget* parent = nullptr);

    void setSong(std::span<const Note> notes, const InstrumentBank& bank);
    void showStatus(const ChannelStatuses& channels);
    /// With solo taken into account.
    ChannelSet muted() const;
    SongMix mix() const;
    void showCuts(const SongReport& report);

signals:
    void mutedChanged();
    void mixChanged();

private:
    class Meter;
    struct Row {
        QWidget* widget = nullptr;
        Meter* meter = nullptr;
        QToolButton* mute = nullptr;
        QToolButton* solo = nullptr;
        int firstInstrument = 0;
        // Only in a mixing list.
        QCheckBox* kept = nullptr;
        ChoiceBox* instrument = nullptr;
        QSpinBox* volume = nullptr;
        QSpinBox* transposition = nullptr;
        QLabel* cuts = nullptr;
    };

    QLayout* makeMixControls(int channel);
    QLayout* makeHeadings();
    QToolButton* makeSwitch(const QString& letter, const QString& name);

    bool isMixing_;
    std::array<Row, musChannelCount> rows_;
    InstrumentBank bank_;
};

} // namespace raptor
