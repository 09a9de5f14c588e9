#pragma once

#include "core/io/mod/ModApply.h"
#include "widgets/common/ChangeListView.h"
#include "widgets/common/PictureView.h"
#include "widgets/document/Session.h"

#include <QDialog>
#include <QLabel>

namespace raptor {

/// Shows what a mod will change, lets the modder settle its conflicts, and imports it as one undo step.
class ImportModDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws, naming the file and the item, for a mod that does not fit the game.
    ImportModDialog(Session& session, const QString& path, QWidget* parent);

    void accept() override;

private:
    void merge();
    QWidget* makeConflictPane();
    void showConflict(int row);
    void showPictures(const ChangeNote* note, const Project& modded);

    Session& session_;
    Mod mod_;
    Project originals_;
    ModResult result_;
    std::set<std::string> modWins_;
    ChangeListView* changes_;
    QListWidget* conflicts_ = new QListWidget;
    PictureView* before_ = new PictureView;
    PictureView* after_ = new PictureView;
    QLabel* notes_;
};

} // namespace raptor
