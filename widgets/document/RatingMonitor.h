#pragma once

#include "core/pilot/Landmarks.h"
#include "core/pilot/SteadyFigures.h"
#include "core/pilot/WinSearch.h"
#include "core/project/Campaign.h"
#include "core/store/Game.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/Worker.h"

#include <QTimer>

namespace raptor {

/// A level as it is being edited, or as it is among the originals.
struct LevelVersion {
    std::string map;
    bool isOriginal = false;

    auto operator<=>(const LevelVersion&) const = default;
};

/// What the pilots found in a level on one difficulty.
struct LevelRating {
    /// The snapshot that the actors' numbers refer to.
    Project project;
    std::string map;
    Rating rating;
    SteadyFigures shown;
    /// An edit may have changed it. It stays on show until it has been flown again.
    bool isStale = false;
    /// These two only for the current level. The loadout is what the search was given.
    std::optional<Landmarks> landmarks;
    std::optional<WinSearch> win;
    Loadout winLoadout;
};

/// The difficulties whose curves are shown side by side.
inline constexpr std::array pacedDifficulties{Difficulty::Rookie, Difficulty::Veteran, Difficulty::Elite};

/// Lets the regular pilot rate the campaign in the background, one small step at a time and the current level first.
class RatingMonitor : public QObject {
    Q_OBJECT

public:
    /// `game` is the one on the disk, and must outlive this.
    RatingMonitor(const Document& document, const Selection& selection, const Game& game, QObject* parent = nullptr);

    /// Null until there is a first figure.
    const LevelRating* find(const LevelVersion& level, Difficulty difficulty) const;
    /// Empty until they have been read.
    const Project& originals() const { return originals_; }
    const std::vector<MapEntry>& originalMaps() const { return originalMaps_; }
    bool isIdle() const { return !timer_.isActive() && !worker_.isBusy(); }

    /// Nothing is flown unless a view is on show.
    void setPacingShown(bool isShown);
    void setCampaignShown(bool isShown);
    /// The level to compare with. Without one, it is the current level's original.
    LevelVersion ghost() const { return ghost_.value_or(LevelVersion{selection_.map(), true}); }
    void setGhost(std::optional<LevelVersion> ghost);

signals:
    void changed();
    void originalsRead();

private:
    using Key = std::pair<LevelVersion, Difficulty>;

    void replan();
    void startNext();
    void reviewEdit();
    void readOriginals();
    /// Each starts its work and gives true, unless that has been done.
    bool rateNext(const LevelVersion& level, Difficulty difficulty, int seeds);
    bool rateAll(bool originals, Difficulty difficulty, int seeds);
    bool surveyNext(const Key& key);
    /// Runs `job`, then its delivery, then the next step.
    void step(std::function<Worker::Delivery(const Effort&)> job);

    const Document& document_;
    const Selection& selection_;
    const Game& game_;
    /// What the ratings that are not stale hold for.
    Project project_;
    std::vector<MapEntry> maps_;
    bool isEdited_ = true;
    Project originals_;
    std::vector<MapEntry> originalMaps_;
    bool hasOriginals_ = false;
    std::map<Key, LevelRating> ratings_;
    std::optional<LevelVersion> ghost_;
    bool isPacingShown_ = false;
    bool isCampaignShown_ = false;
    QTimer timer_;
    Worker worker_;
};

} // namespace raptor
