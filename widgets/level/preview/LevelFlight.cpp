#include "widgets/level/preview/LevelFlight.h"

#include "core/project/Campaign.h"
#include "core/project/Sounds.h"

#include <QTimer>

namespace raptor {

LevelFlight::LevelFlight(const Document& document, const Selection& selection, const ProblemMonitor& problems,
                         const Runs& runs, Actions& actions, AudioPlayer& audio, QObject* parent)
    : FlightPlayer(parent), document_(document), selection_(selection), problems_(problems), runs_(runs),
      actions_(actions), audio_(audio), runSound_(audio) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &LevelFlight::fly);
    connect(&document, &Document::changed, this, &LevelFlight::flySoon);
    connect(&selection, &Selection::difficultyChanged, this, [this] {
        wantsRun_ = false;
        flySoon();
    });
    connect(&runs, &Runs::playWanted, this, [this] { setPlaying(false); });
    connect(&runs, &Runs::changed, this, [this] {
        const FlownRun* kept = runs_.of(selection_.map());
        wantsRun_ = kept != nullptr;
        setPlaying(false);
        if (kept) {
            seek(kept->script.start + kept->script.frames.size());
        }
        fly();
    });
    connect(this, &FlightPlayer::frameChanged, this, [this] {
        if (isReplaying() && isPlaying()) {
            runSound_.hear(*flight());
        }
    });
    connect(&problems, &ProblemMonitor::changed, this, [this] {
        if (options().engine != engine_) {
            flySoon();
        }
    });
    connect(&selection, &Selection::mapChanged, this, [this] {
        whatIf_ = {};
        destroyed_.clear();
        wantsRun_ = false;
        run_.reset();
        setPlaying(false);
        setLoop({});
        seek(1);
        // The map is drawn first: on two cores, a flight beside it holds it up by a fifth.
        worker_.abandon();
        delay_.start(std::chrono::milliseconds(1));
    });
    connect(this, &FlightPlayer::transportChanged, this, &LevelFlight::followWithMusic);
    fly();
}

FlightOptions LevelFlight::options() const {
    FlightOptions result{.difficulty = selection_.difficulty(),
                         .secrets = selection_.hasSecrets(),
                         .engine = engineFor(problems_.target(), selection_.map()),
                         .whatIf = whatIf_};
    if (const Level* level = selection_.level(); level && !destroyed_.empty()) {
        const std::vector<Actor> actors = level->actors();
        for (int number = 0; number < countOf(actors); ++number) {
            if (const auto found = destroyed_.find(actors[number].id); found != destroyed_.end()) {
                result.whatIf.destroyedActors.emplace(found->second, number);
            }
        }
    }
    return result;
}

void LevelFlight::flySoon() {
    if (!delay_.isActive()) {
        delay_.start(std::chrono::milliseconds(30));
    }
}

void LevelFlight::fly() {
    delay_.stop();
    const FlightOptions chosen = options();
    engine_ = chosen.engine;
    const FlownRun* kept = runs_.of(selection_.map());
    worker_.start([this, chosen, project = document_.project(), map = selection_.map(),
                   last = kept ? std::optional(*kept) : std::nullopt](const std::atomic<bool>&) -> Worker::Delivery {
        const auto flown = project.level(map) ? std::make_shared<const Timeline>(project, map, chosen) : nullptr;
        const auto replayed = flown && last
                                  ? std::make_shared<const Timeline>(Flight(project, map, last->options), last->script)
                                  : nullptr;
        return [this, flown, replayed] {
            reference_ = flown;
            run_ = replayed;
            setTimeline(isReplaying() ? run_ : reference_);
        };
    });
}

void LevelFlight::setReplaying(bool replaying) {
    if (std::exchange(wantsRun_, replaying) != replaying) {
        setTimeline(isReplaying() ? run_ : reference_);
        followWithMusic();
    }
}

void LevelFlight::goTo(int frame) {
    if (isReplaying() && (frame < run_->report().startFrame || frame > run_->lastFrame())) {
        setReplaying(false);
    }
    seek(frame);
}

void LevelFlight::movePlayer(Pixel centre) {
    constexpr int half = playerSize / 2;
    whatIf_.playerFrom.erase(whatIf_.playerFrom.lower_bound(frame()), whatIf_.playerFrom.end());
    whatIf_.playerFrom[frame()] = {std::clamp(centre.x, half, screenWidth - half),
                                   std::clamp(centre.y, half, screenHeight - half)};
    flySoon();
}

void LevelFlight::destroyActor(ActorId actor) {
    destroyed_[actor] = frame();
    fly();
}

void LevelFlight::destroyCell(CellPos cell) {
    whatIf_.destroyedCells.emplace(frame(), cell);
    fly();
}

void LevelFlight::forgetWhatIfs() {
    whatIf_ = {};
    destroyed_.clear();
    fly();
}

void LevelFlight::followWithMusic() {
    const std::optional<MapSlot> slot = parseMapName(selection_.map());
    const Item* item = slot ? document_.project().item(songOf(*slot).value_or("")) : nullptr;
    // At another speed the song could only drift away from the picture.
    if (!isPlaying() || speed() != 1 || !item || !actions_.isOn(Command::PreviewMusic)) {
        audio_.stop(this);
        runSound_.stop();
        hasSoundDevice_ = true;
        return;
    }
    if (isReplaying()) {
        runSound_.start(*flight(), selection_.map());
        return;
    }
    try {
        const Song song = decodeMus(item->bytes());
        const Tick start = (frame() - 1) * songTicksPerFrame % std::max<Tick>(song.length, 1);
        const PlayOptions play{
            .chip = engine_ == Engine::Dos ? Chip::Opl2 : Chip::Opl3, .loop = true, .fadeIn = frame() == 1};
        hasSoundDevice_ =
            hasSoundDevice_ && audio_.playSong(this, song, instrumentBankOf(document_.project()), play, start);
    } catch (const Error& error) {
        actions_.announce(tr("The level's song cannot be played: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace raptor
