#pragma once

#include "widgets/document/Session.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"
#include "widgets/shared/ReviewView.h"

#include <QLabel>
#include <QPushButton>

namespace raptor {

/// All that differs from the originals or from the last save. While it is on show, the canvas marks the differences.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Base : std::uint8_t { Originals, LastSave };

    Project base();
    void list();
    void jump();

    Session& session_;
    ChoiceBox* base_;
    ReviewView* list_;
    QWidget* pictures_ = nullptr;
    QLabel* problem_;
    QPushButton* revert_ = new QPushButton(tr("Revert"));
    std::optional<Project> originals_;
    Deferred listing_;
};

} // namespace raptor
