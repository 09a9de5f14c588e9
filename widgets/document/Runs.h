#pragma once

#include "core/project/Bank.h"
#include "core/sim/FlightOptions.h"
#include "core/sim/InputScript.h"

#include <QObject>

#include <map>

namespace raptor {

/// A flight of a level that can be flown again, also after an edit.
struct FlownRun {
    InputScript script;
    FlightOptions options;
};

/// What to play in the current level.
struct PlayRequest {
    /// The last frame before the user's first, or before watching begins.
    int frame = 0;
    /// Flies up to that frame, in place of the reference flight.
    std::optional<FlownRun> earlier;
    /// If there is a name, `earlier` flies on under it until the user takes over.
    QString pilot;
    /// One enemy to fight in place of the level, and its column.
    std::optional<std::pair<TypeRef, int>> opponent;
};

/// The last run of each level. Any view may ask for a new one.
class Runs : public QObject {
    Q_OBJECT

public:
    /// Null if there is none.
    const FlownRun* of(const std::string& map) const { return runs_.contains(map) ? &runs_.at(map) : nullptr; }

    void keep(const std::string& map, FlownRun run) {
        runs_.insert_or_assign(map, std::move(run));
        emit changed();
    }
    void forget(const std::string& map) {
        runs_.erase(map);
        emit changed();
    }
    void play(const PlayRequest& request) { emit playWanted(request); }

signals:
    void changed();
    void playWanted(const raptor::PlayRequest& request);
    /// How a fight with one enemy went, in words.
    void fought(const QString& result);

private:
    std::map<std::string, FlownRun> runs_;
};

} // namespace raptor
