#pragma once

#include "core/merge/ChangeNotes.h"
#include "widgets/document/Artwork.h"

#include <QListWidget>

namespace raptor {

/// What differs between two games, a row each.
class ChangeListView : public QListWidget {
    Q_OBJECT

public:
    ChangeListView(const QString& emptyText, QWidget* parent = nullptr);

    void compare(const Project& before, const Project& after);
    const std::vector<ChangeNote>& notes() const { return notes_; }
    /// Null if no row is current.
    const ChangeNote* currentNote() const { return hasIndex(notes_, currentRow()) ? &notes_[currentRow()] : nullptr; }
    std::vector<ChangeNote> selectedNotes() const;

private:
    std::vector<ChangeNote> notes_;
};

/// What a change is about, as one game has it: a picture, an enemy or a whole level. Null if it has no look.
QImage pictureOfChange(const Project& project, const ChangeNote& note);

} // namespace raptor
