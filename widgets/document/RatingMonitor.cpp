#include "widgets/document/RatingMonitor.h"

#include "core/pilot/Comparisons.h"
#include "core/pilot/WaveLoadout.h"
#include "core/store/Backups.h"

#include <QThread>

namespace raptor {

RatingMonitor::RatingMonitor(const Document& document, const Selection& selection, const Game& game, QObject* parent)
    : QObject(parent), document_(document), selection_(selection), game_(game) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(60));
    connect(&timer_, &QTimer::timeout, this, &RatingMonitor::startNext);
    connect(&document, &Document::settled, this, [this] {
        isEdited_ = true;
        replan();
    });
    connect(&selection, &Selection::mapChanged, this, &RatingMonitor::replan);
    connect(&selection, &Selection::difficultyChanged, this, &RatingMonitor::replan);
}

const LevelRating* RatingMonitor::find(const LevelVersion& level, Difficulty difficulty) const {
    const auto found = ratings_.find({level, difficulty});
    return found == ratings_.end() ? nullptr : &found->second;
}

void RatingMonitor::setPacingShown(bool isShown) {
    isPacingShown_ = isShown;
    replan();
}

void RatingMonitor::setCampaignShown(bool isShown) {
    isCampaignShown_ = isShown;
    replan();
}

void RatingMonitor::setGhost(std::optional<LevelVersion> ghost) {
    ghost_ = std::move(ghost);
    replan();
    emit changed();
}

void RatingMonitor::replan() {
    worker_.abandon();
    timer_.start();
}

void RatingMonitor::startNext() {
    if (!isPacingShown_ && !isCampaignShown_) {
        return;
    }
    if (isEdited_) {
        reviewEdit();
        return;
    }
    const LevelVersion current{selection_.map()};
    const Difficulty chosen = selection_.difficulty();
    const auto onEach = [](const auto& work) { return std::ranges::any_of(pacedDifficulties, work); };
    const auto rateCurrent = [&](int seeds) {
        return rateNext(current, chosen, seeds) ||
               onEach([&](Difficulty each) { return rateNext(current, each, seeds); });
    };
    if (rateCurrent(firstSeeds) || rateNext(current, chosen, usualSeeds) || surveyNext({current, chosen}) ||
        rateCurrent(usualSeeds)) {
        return;
    }
    if (!hasOriginals_) {
        readOriginals();
        return;
    }
    const auto rateCampaign = [&](Difficulty difficulty) {
        return rateAll(true, difficulty, usualSeeds) || rateAll(false, difficulty, usualSeeds);
    };
    if (!rateNext(ghost(), chosen, usualSeeds) && !rateCampaign(chosen) && isCampaignShown_) {
        onEach(rateCampaign);
    }
}

void RatingMonitor::step(std::function<Worker::Delivery(const Effort&)> job) {
    worker_.start([this, job = std::move(job)](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
        // One core is left to the window.
        return [this, deliver = job({std::max(1, QThread::idealThreadCount() - 1), &isCancelled})] {
            deliver();
            emit changed();
            startNext();
        };
    });
}

void RatingMonitor::reviewEdit() {
    std::vector<std::pair<Key, std::optional<Loadout>>> rated;
    for (const auto& [key, entry] : ratings_) {
        if (!key.first.isOriginal && !entry.isStale) {
            rated.emplace_back(key, entry.win ? std::optional(entry.winLoadout) : std::nullopt);
        }
    }
    step([this, rated, before = project_, after = document_.committed()](const Effort&) -> Worker::Delivery {
        std::vector<Key> stale;
        std::vector<Key> rearmed;
        for (const auto& [key, loadout] : rated) {
            if (mayRateDifferently(before, after, key.first.map, key.second)) {
                stale.push_back(key);
            } else if (loadout && loadout->items != waveLoadout(after, key.first.map, key.second).items) {
                rearmed.push_back(key);
            }
        }
        return [this, stale, rearmed, after, maps = listMaps(after)] {
            for (const Key& key : stale) {
                ratings_.at(key).isStale = true;
            }
            for (const Key& key : rearmed) {
                ratings_.at(key).win.reset();
            }
            std::erase_if(ratings_, [&](const auto& entry) {
                return !entry.first.first.isOriginal && !after.level(entry.first.first.map);
            });
            project_ = after;
            maps_ = maps;
            isEdited_ = false;
        };
    });
}

void RatingMonitor::readOriginals() {
    step([this, game = game_](const Effort&) -> Worker::Delivery {
        Project originals = game.project;
        try {
            originals = loadOriginals(game);
        } catch (const Error&) {
            // The Changes panel reports damaged originals. The saved game is the next best yardstick.
        }
        return [this, originals] {
            originals_ = originals;
            originalMaps_ = listMaps(originals);
            hasOriginals_ = true;
            emit originalsRead();
        };
    });
}

bool RatingMonitor::rateAll(bool originals, Difficulty difficulty, int seeds) {
    return std::ranges::any_of(originals ? originalMaps_ : maps_,
                               [&](const MapEntry& map) { return rateNext({map.name, originals}, difficulty, seeds); });
}

bool RatingMonitor::rateNext(const LevelVersion& level, Difficulty difficulty, int seeds) {
    const Project& project = level.isOriginal ? originals_ : project_;
    const LevelRating* known = find(level, difficulty);
    const bool isFresh = known && !known->isStale;
    if (!project.level(level.map) || (isFresh && known->rating.seeds() >= seeds)) {
        return false;
    }
    // Most levels are as their originals, and need flying only once.
    const LevelRating* twin = find({level.map, !level.isOriginal}, difficulty);
    step([=, this, begun = isFresh ? known->rating : Rating(), twinProject = twin ? twin->project : Project(),
          twinRating = twin ? twin->rating : Rating()](const Effort& effort) -> Worker::Delivery {
        const bool isTwin =
            twinRating.seeds() > begun.seeds() && !mayRateDifferently(twinProject, project, level.map, difficulty);
        const std::optional<Rating> rating =
            rate(Flight(project, level.map, {.difficulty = difficulty}), isTwin ? twinRating : begun, seeds, effort);
        return [=, this] {
            LevelRating& entry = ratings_[{level, difficulty}];
            entry.rating = rating.value();
            entry.shown.update(entry.rating, entry.isStale);
            if (!isFresh) {
                entry.project = project;
                entry.map = level.map;
                entry.isStale = false;
                entry.win.reset();
            }
        };
    });
    return true;
}

bool RatingMonitor::surveyNext(const Key& key) {
    const LevelRating* known = find(key.first, key.second);
    if (!known || known->win) {
        return false;
    }
    step([this, key, project = project_](const Effort& effort) -> Worker::Delivery {
        const Flight loaded(project, key.first.map, {.difficulty = key.second});
        const Loadout loadout = waveLoadout(project, key.first.map, key.second);
        return [this, key, loadout, landmarks = findLandmarks(loaded, effort),
                win = searchForWin(loaded, loadout, effort)] {
            LevelRating& entry = ratings_.at(key);
            entry.landmarks = landmarks;
            entry.win = win;
            entry.winLoadout = loadout;
        };
    });
    return true;
}

} // namespace raptor
