#include "widgets/level/preview/LevelFlight.h"

#include "core/project/Campaign.h"
#include "core/project/Sounds.h"

#include <QTimer>

namespace raptor {

LevelFlight::LevelFlight(const Document& document, const Selection& selection, const ProblemMonitor& problems,
                         Actions& actions, AudioPlayer& audio, QObject* parent)
    : FlightPlayer(parent), document_(document), selection_(selection), problems_(problems), actions_(actions),
      audio_(audio) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(30));
    connect(&delay_, &QTimer::timeout, this, &LevelFlight::fly);
    connect(&document, &Document::changed, this, &LevelFlight::flySoon);
    connect(&selection, &Selection::difficultyChanged, this, &LevelFlight::flySoon);
    connect(&problems, &ProblemMonitor::changed, this, [this] {
        if (options().engine != engine_) {
            flySoon();
        }
    });
    connect(&selection, &Selection::mapChanged, this, [this] {
        whatIf_ = {};
        destroyed_.clear();
        setPlaying(false);
        setLoop({});
        seek(1);
        fly();
    });
    connect(this, &FlightPlayer::transportChanged, this, &LevelFlight::followWithMusic);
    fly();
}

FlightOptions LevelFlight::options() const {
    const bool isDelta = parseMapName(selection_.map()).value_or(MapSlot()).sector == deltaSector;
    FlightOptions result{.difficulty = selection_.difficulty(),
                         .secrets = selection_.hasSecrets(),
                         .engine = problems_.target() == Target::Dos && !isDelta ? Engine::Dos : Engine::Port,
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
        delay_.start();
    }
}

void LevelFlight::fly() {
    delay_.stop();
    const FlightOptions chosen = options();
    engine_ = chosen.engine;
    worker_.start([this, chosen, project = document_.project(),
                   map = selection_.map()](const std::atomic<bool>&) -> Worker::Delivery {
        const auto flown = project.level(map) ? std::make_shared<const Timeline>(project, map, chosen) : nullptr;
        return [this, flown] { setTimeline(flown); };
    });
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
        hasSoundDevice_ = true;
        return;
    }
    try {
        const Song song = decodeMus(item->bytes());
        constexpr Tick ticksPerFrame = 3;
        const Tick start = (frame() - 1) * ticksPerFrame % std::max<Tick>(song.length, 1);
        const PlayOptions play{
            .chip = engine_ == Engine::Dos ? Chip::Opl2 : Chip::Opl3, .loop = true, .fadeIn = frame() == 1};
        hasSoundDevice_ =
            hasSoundDevice_ && audio_.playSong(this, song, instrumentBankOf(document_.project()), play, start);
    } catch (const Error& error) {
        actions_.announce(tr("The level's song cannot be played: %1").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace raptor
