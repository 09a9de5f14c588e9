#pragma once

#include "core/modding/Installing.h"
#include "widgets/document/Session.h"
#include "widgets/shared/ReviewPictures.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace raptor {

/// A mod that comes, changes or goes, or a table that is imported.
struct MergeOffer {
    /// Of the window and the undo step.
    QString title;
    QString heading;
    QString description;
    QString button;
    QString afterTitle;
    /// Stands in the list while the merge changes nothing.
    QString nothingText;
    /// Runs on another thread, and must own all that it uses.
    std::function<MergeResult(const Project& current, const ModWins& wins)> merge;
};

/// Shows what a merge will change, lets the modder settle its conflicts, and makes it one undo step.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws, and opens nothing, if the merge does.
    static void offer(Session& session, MergeOffer offer, QWidget* parent);

    void accept() override;

private:
    MergeDialog(Session& session, MergeOffer offer, const MergeResult& first, QWidget* parent);

    QWidget* makeConflictPane();
    /// Nothing if it fails or is cancelled, which the dialog then says.
    std::optional<MergeResult> merged(const ModWins& wins);
    ModWins ticked() const;
    void merge();
    void showResult(const MergeResult& result);
    void showConflict(int row);

    Session& session_;
    MergeOffer offer_;
    std::vector<MergeConflict> conflicts_;
    ReviewView* changes_;
    ReviewPictures* pictures_;
    QListWidget* conflictList_ = new QListWidget;
    QLabel* notes_;
};

} // namespace raptor
