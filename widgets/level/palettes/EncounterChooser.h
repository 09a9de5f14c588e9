#pragma once

#include "core/encounters/EncounterLibrary.h"
#include "widgets/kit/Worker.h"
#include "widgets/level/palettes/TypeChooser.h"

class QLabel;

namespace raptor {

/// The user's stamps of actors, then the game's groups and streams from the least dangerous to the most.
class EncounterChooser : public FlightList {
    Q_DECLARE_TR_FUNCTIONS(EncounterChooser)

public:
    /// An encounter is listed if `filter` passes one of its types.
    EncounterChooser(const MapContext& context, QString stampFolder, TypeFilter filter, QWidget* parent = nullptr);

    void refilter() { listing_.request(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void learn();
    void list();
    void take(int row);

    const MapContext& context_;
    QString stampFolder_;
    TypeFilter filter_;
    QLabel* empty_;
    std::optional<std::vector<Encounter>> learnt_;
    /// Edits of levels are learnt when the list is next opened, so that it holds still while it is used.
    bool areLevelsStale_ = false;
    std::vector<Clip> clips_;
    Deferred learning_;
    Deferred listing_;
    Worker worker_;
};

} // namespace raptor
