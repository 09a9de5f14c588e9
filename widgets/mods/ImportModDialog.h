#pragma once

#include "core/mod/ModApply.h"
#include "widgets/document/Session.h"
#include "widgets/kit/PictureView.h"
#include "widgets/shared/ChangeListView.h"

#include <QDialog>
#include <QLabel>

namespace raptor {

/// A mod, and what it makes of the open game where the modder's side wins each conflict.
struct TriedMod {
    QString path;
    Mod mod;
    Project originals;
    MergeResult result;

    /// Throws, naming the file and the item, for a mod that does not fit the game.
    static TriedMod read(const Session& session, const QString& path);
};

/// Shows what a mod will change, lets the modder settle its conflicts, and imports it as one undo step.
class ImportModDialog : public QDialog {
    Q_OBJECT

public:
    ImportModDialog(Session& session, TriedMod tried, QWidget* parent);

    void accept() override;

private:
    MergeResult merged() const;
    void merge();
    void showChanges();
    QWidget* makeConflictPane();
    void showConflict(int row);
    void showPictures(const ChangeNote* note, const Project& modded);

    Session& session_;
    Mod mod_;
    Project originals_;
    MergeResult result_;
    std::set<std::string> modWins_;
    ChangeListView* changes_;
    QListWidget* conflicts_ = new QListWidget;
    PictureView* before_ = new PictureView;
    PictureView* after_ = new PictureView;
    QLabel* notes_;
};

} // namespace raptor
