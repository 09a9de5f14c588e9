#pragma once

#include "widgets/document/Artwork.h"
#include "widgets/document/ProblemMonitor.h"
#include "widgets/document/RatingMonitor.h"
#include "widgets/document/Selection.h"
#include "widgets/shared/models/LevelListModel.h"

#include <QListView>

namespace raptor {

/// The levels, each with its song, its worst problem and a picture of its whole length.
class LevelList : public QListView {
    Q_OBJECT

public:
    LevelList(const Document& document, Selection& selection, const Artwork& artwork, const ProblemMonitor& problems,
              const RatingMonitor& ratings, QWidget* parent = nullptr);

    /// Goes to a later or earlier level.
    void step(int levels);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyboardSearch(const QString&) override {}

private:
    void showCurrent();

    Selection& selection_;
    LevelListModel* levels_;
};

} // namespace raptor
