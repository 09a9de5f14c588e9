#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/GameStore.h"
#include "widgets/document/ProblemMonitor.h"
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

    /// Document::apply() and preview() for the current level.
    bool editLevel(const QString& label, const std::function<void(Level&)>& edit, const QString& mergeKey = {});
    bool previewLevel(const std::function<void(Level&)>& edit);

    /// Makes the place current, and asks the window to bring it into view.
    void show(const Place& place);
    /// A passing message for the status bar.
    void announce(const QString& message) { emit announced(message); }

    /// The name under which the settings keep a value for this game alone.
    QString gameSetting(const QString& name) const;
    void setTarget(Target target);

    const Services& services;
    Document document;
    Selection selection;
    Artwork artwork;
    GameStore store;
    ProblemMonitor problems;
    TerrainLearner terrain;

signals:
    void placeShown(const raptor::Place& place);
    void announced(const QString& message);

private:
    Target storedTarget() const;
    void warnOfErrors(const Project& before);
};

} // namespace raptor
