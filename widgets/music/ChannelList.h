#pragma once

#include "core/sound/opl/NoteSpans.h"
#include "core/sound/opl/SongPlayer.h"

#include <QScrollArea>

class QToolButton;

namespace raptor {

/// A row for each channel that has notes: its instrument, its level, and mute and solo.
class ChannelList : public QScrollArea {
    Q_OBJECT

public:
    explicit ChannelList(QWidget* parent = nullptr);

    void setSong(std::span<const Note> notes, const InstrumentBank& bank);
    void showStatus(const ChannelStatuses& channels);
    /// With solo taken into account.
    ChannelSet muted() const;

signals:
    void mutedChanged();

private:
    class Meter;
    struct Row {
        QWidget* widget = nullptr;
        Meter* meter = nullptr;
        QToolButton* mute = nullptr;
        QToolButton* solo = nullptr;
        int firstInstrument = 0;
    };

    QToolButton* makeSwitch(const QString& letter, const QString& name);

    std::array<Row, musChannelCount> rows_;
    InstrumentBank bank_;
};

} // namespace raptor
