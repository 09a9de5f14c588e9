#pragma once

#include "core/project/Sounds.h"
#include "core/sound/EffectConversion.h"
#include "widgets/document/Session.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/playback/AudioPlayer.h"

#include <QTreeWidget>

namespace raptor {

/// The digital sound effects, each with its waveform.
class EffectsPage : public QWidget {
    Q_OBJECT

public:
    EffectsPage(Session& session, AudioPlayer& audio, QWidget* parent = nullptr);

    /// False if the item is neither an effect's marker nor its digital sound.
    bool select(ItemId id);
    void import(const QString& path);

private:
    class WaveformDelegate;

    const SoundEntry* current() const;
    /// `title` has a place for the effect's name.
    void offer(EffectDraft draft, const QString& title);
    void list();
    void play();

    Session& session_;
    AudioPlayer& audio_;
    std::vector<SoundEntry> entries_;
    /// Without samples where an effect is damaged.
    std::vector<SoundEffect> effects_;
    QTreeWidget* list_ = new QTreeWidget;
    int playingRow_ = -1;
    QTimer follow_;
    Deferred listing_;
};

} // namespace raptor
