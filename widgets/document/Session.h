#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/document/GameStore.h"
#include "widgets/document/RatingMonitor.h"
#include "widgets/document/Runs.h"
#include "widgets/document/Selection.h"
#include "widgets/document/TerrainLearner.h"

namespace raptor {

/// Everything about one open game. Opening another makes a new session, so nothing carries over.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Game game, const Services& shared);

    const Project& project() const { return document.project(); }
    const Banks& banks() const { return document.banks(); }

    /// The name under which the settings keep a value for this game alone.
    QString gameSetting(const QString& name) const;
    void setTarget(Target target);

    const Services& services;
    Document document;
    Selection selection;
    Artwork artwork;
    GameStore store;
    ProblemMonitor problems;
    CarefulEdits careful;
    TerrainLearner terrain;
    RatingMonitor ratings;
    Runs runs;

private:
    void rememberDifficulty();
    Target storedTarget() const;
};

} // namespace raptor
