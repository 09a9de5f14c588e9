#include "widgets/music/SongPanel.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"

#include <QShortcut>
#include <QTimer>
#include <QToolButton>

namespace raptor {
namespace {

QString timeOf(Tick tick) {
    return clockText(static_cast<double>(tick) / ticksPerSecond);
}

int asPosition(Tick tick) {
    return static_cast<int>(std::min<Tick>(tick, INT_MAX));
}

} // namespace

SongPanel::SongPanel(AudioPlayer& audio, bool isMixing, QWidget* parent)
    : QWidget(parent), audio_(audio), play_(iconButton("play", tr("Play or pause"))),
      stop_(iconButton("stop", tr("Stop"))), loop_(iconButton("loop", tr("Loop, as the game does"))),
      seekBar_(named(new SeekBar, tr("Place in the song"))), time_(plainLabel()),
      chip_(named(new ChoiceBox, tr("Sound chip"))), volume_(named(new SeekBar, tr("Volume"))),
      channels_(new ChannelList(isMixing)), notice_(warningLabel()) {
    loop_->setCheckable(true);
    seekBar_->setSingleStep(ticksPerSecond);
    seekBar_->setPageStep(10 * ticksPerSecond);
    time_->setMinimumWidth(fontMetrics().horizontalAdvance("00:00.0 / 0:00.0"));
    chip_->addChoice(static_cast<int>(Chip::Opl3), tr("OPL3 (port)"));
    chip_->addChoice(static_cast<int>(Chip::Opl2), tr("OPL2 (DOS)"));
    chip_->setMinimumContentsLength(8);
    fade_->setToolTip(tr("The game starts a level's song with a fade-in, which also leaves the drums at full volume."));
    volume_->setRange(0, 100);
    volume_->setFixedWidth(90);
    volume_->showPosition(audio.volume());
    auto* speaker = new QLabel;
    speaker->setPixmap(themedIcon("volume", &ThemeColours::muted).pixmap(QSize(20, 20), devicePixelRatioF()));
    notice_->setContentsMargins(gap, gap, gap, gap);
    setLayout(column({row({play_, stop_, loop_, {seekBar_, 1}, time_, chip_, fade_, speaker, volume_}, gap),
                      {row({{roll_, 1}, channels_}, 0, 0), 1},
                      notice_},
                     0, 0));
    connectControls();
}

void SongPanel::connectControls() {
    connect(play_, &QToolButton::clicked, this, &SongPanel::togglePlay);
    connect(stop_, &QToolButton::clicked, this, &SongPanel::stop);
    new QShortcut(Qt::Key_Space, roll_, this, &SongPanel::togglePlay, Qt::WidgetShortcut);
    connect(seekBar_, &SeekBar::sought, this, &SongPanel::seek);
    connect(roll_, &PianoRoll::sought, this, &SongPanel::seek);
    connect(loop_, &QToolButton::toggled, this, &SongPanel::applyOptions);
    connect(fade_, &QCheckBox::toggled, this, &SongPanel::applyOptions);
    connect(chip_, &ChoiceBox::edited, this, [this] {
        applyOptions();
        showShortages();
    });
    connect(volume_, &SeekBar::sought, &audio_, &AudioPlayer::setVolume);
    connect(channels_, &ChannelList::mutedChanged, this, [this] {
        roll_->setMuted(channels_->muted());
        audio_.changeSong(this, [this](SongPlayer& player) { player.setMutedChannels(channels_->muted()); });
    });
    connect(channels_, &ChannelList::mixChanged, this, [this] {
        applyMix();
        audio_.changeSong(this, [this](SongPlayer& player) { player.setSong(*song_); });
        emit mixChanged();
    });
    connect(&audio_, &AudioPlayer::stateChanged, this, &SongPanel::showState);
    connect(&audio_, &AudioPlayer::silenced, this, [this](const QString& message) {
        notice_->setText(message);
        notice_->show();
    });
    follow_.setInterval(std::chrono::milliseconds(33));
    connect(&follow_, &QTimer::timeout, this, [this] {
        const Mixer::Status status = audio_.status();
        channels_->showStatus(status.channels);
        // What is heard is a little behind what is mixed.
        const Tick heard = status.tick - AudioOutput::latency.count() * ticksPerSecond / 1000;
        if (heard > position_ || status.tick < position_) {
            showPosition(std::max<Tick>(heard, 0));
        }
    });
}

void SongPanel::setSong(const Song& song, const InstrumentBank& bank) {
    if (song_ && written_ == song && bank_ == bank) {
        return;
    }
    stop();
    written_ = song;
    bank_ = bank;
    roll_->setMuted({});
    channels_->setSong(listNotes(song), bank);
    seekBar_->setRange(0, asPosition(song.length));
    applyMix();
    showPosition(0);
    play_->setEnabled(true);
}

void SongPanel::applyMix() {
    song_ = withMix(written_, mix());
    notes_ = listNotes(*song_);
    roll_->setNotes(notes_, song_->length);
    showShortages();
}

void SongPanel::showProblem(const QString& text) {
    setSong({}, bank_);
    song_.reset();
    play_->setEnabled(false);
    notice_->setText(text);
    notice_->show();
}

PlayOptions SongPanel::options() const {
    return {.chip = static_cast<Chip>(chip_->value()), .loop = loop_->isChecked(), .fadeIn = fade_->isChecked()};
}

void SongPanel::play() {
    if (audio_.stateFor(this) == AudioPlayer::State::Paused) {
        audio_.setPaused(this, false);
    } else if (song_ && !isPlaying()) {
        audio_.playSong(this, *song_, bank_, options(), position_, channels_->muted());
    }
}

void SongPanel::togglePlay() {
    if (isPlaying()) {
        audio_.setPaused(this, true);
    } else {
        play();
    }
}

void SongPanel::stop() {
    audio_.stop(this);
    showPosition(0);
}

void SongPanel::seek(Tick tick) {
    audio_.changeSong(this, [tick](SongPlayer& player) { player.seek(tick); });
    showPosition(tick);
}

void SongPanel::applyOptions() {
    audio_.changeSong(this, [this](SongPlayer& player) { player.setOptions(options()); });
}

void SongPanel::showShortages() {
    const Chip chip = options().chip;
    const std::vector<VoiceShortage> shortages = findVoiceShortages(notes_, bank_, chip);
    std::vector<int> marks;
    for (const VoiceShortage& shortage : shortages) {
        marks.push_back(asPosition(shortage.start));
    }
    const SongReport report = song_ && !shortages.empty() ? reportOnSong(*song_, bank_, chip) : SongReport();
    channels_->showCuts(report);
    notice_->setVisible(!shortages.empty());
    if (!shortages.empty()) {
        notice_->setText(
            tr("The song needs up to %1 voices where it is marked in red, and this chip has %2. It cuts %3 short.")
                .arg(std::ranges::max(shortages, {}, &VoiceShortage::voices).voices)
                .arg(voiceCountOf(chip))
                .arg(counted(report.cutNotes(), tr("%1 note"), tr("%1 notes"))));
    }
    seekBar_->setAlerts(std::move(marks));
    roll_->setShortages(shortages);
}

void SongPanel::showState() {
    const bool isRunning = audio_.stateFor(this) != AudioPlayer::State::Stopped;
    play_->setIcon(themedIcon(isPlaying() ? "pause" : "play"));
    if (isPlaying()) {
        follow_.start();
    } else {
        follow_.stop();
        channels_->showStatus({});
    }
    if (std::exchange(wasRunning_, isRunning) && !isRunning) {
        showPosition(0);
    }
}

void SongPanel::showPosition(Tick tick) {
    position_ = tick;
    seekBar_->showPosition(asPosition(tick));
    roll_->setPlayhead(tick);
    time_->setText(tr("%1 / %2").arg(timeOf(tick), timeOf(song_ ? song_->length : 0)));
}

} // namespace raptor
