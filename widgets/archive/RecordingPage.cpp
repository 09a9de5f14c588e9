#include "core/project/Campaign.h"
#include "core/sim/Recordings.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/SeekBar.h"
#include "widgets/kit/Strings.h"
#include "widgets/shared/playback/FlightSound.h"
#include "widgets/shared/playback/FlightView.h"

namespace raptor {

namespace {

class RecordingPage : public ItemPage {
    Q_DECLARE_TR_FUNCTIONS(RecordingPage)

public:
    RecordingPage(Session& session, AudioPlayer& audio) : ItemPage(session), sound_(audio) {
        auto* view = new FlightView(*player_);
        view->setAccessibleName(tr("Recording"));
        view->setFilling(true);
        view->setEmptyText(tr("The game lacks this recording's level."));
        caption_->setContentsMargins(gap, 0, gap, gap);
        setLayout(column({{view, 1}, row({play_, {moment_, 1}, time_}, gap), caption_}, 0, 0));

        connect(play_, &QToolButton::clicked, this, [this] { player_->setPlaying(!player_->isPlaying()); });
        connect(moment_, &SeekBar::sought, player_, &FlightPlayer::seek);
        connect(player_, &FlightPlayer::transportChanged, this, [this] {
            play_->setIcon(themedIcon(player_->isPlaying() ? "pause" : "play"));
            player_->isPlaying() ? sound_.start(*player_->flight(), map_) : sound_.stop();
        });
        connect(player_, &FlightPlayer::frameChanged, this, [this] {
            moment_->showPosition(player_->frame());
            time_->setText(clockText(player_->frame() / framesPerSecond));
            if (player_->isPlaying()) {
                sound_.hear(*player_->flight());
            }
        });
        connect(&session.runs, &Runs::playWanted, this, [this] { player_->setPlaying(false); });
    }

    void showItem(ItemId id, FrameRun) override {
        const Project& project = session_.project();
        const DemoRecording recording = decodeDemoRecording(project.item(id)->bytes());
        const MapSlot slot{recording.sector, recording.wave};
        map_ = mapName(slot);
        player_->setPlaying(false);
        player_->setTimeline(std::make_shared<const Timeline>(timelineOf(project, recording)));
        const QSignalBlocker quiet(moment_);
        moment_->setRange(1, player_->lastFrame());
        player_->seek(1);
        caption_->setText(tr("%1, on Elite. %2")
                              .arg(mapTitle(project, mapName(slot)), toQString(describePlayback(project, recording))));
    }

protected:
    void hideEvent(QHideEvent*) override { player_->setPlaying(false); }

private:
    FlightSound sound_;
    std::string map_;
    FlightPlayer* player_ = new FlightPlayer(this);
    QToolButton* play_ = iconButton("play", tr("Play the recording"));
    SeekBar* moment_ = named(new SeekBar, tr("Moment in the recording"));
    QLabel* time_ = plainLabel();
    QLabel* caption_ = noteLabel();
};

} // namespace

ItemPage* makeRecordingPage(Session& session, AudioPlayer& audio) {
    return new RecordingPage(session, audio);
}

} // namespace raptor
