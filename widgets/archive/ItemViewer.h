#pragma once

#include "core/project/ItemKind.h"
#include "widgets/archive/ItemPages.h"

#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace raptor {

/// One item in the page that suits it. A damaged one shows its error and its bytes.
class ItemViewer : public QWidget {
    Q_OBJECT

public:
    ItemViewer(Session& session, AudioPlayer& audio, QWidget* parent = nullptr);

    void showItem(std::optional<ItemId> id, FrameRun frames);
    void showField(int field);
    /// Why the item cannot be shown as what it is. Empty if it can.
    QString problem() const { return problem_->text(); }

signals:
    void workspaceWanted();

private:
    ItemPage* makePage(ItemKind kind);
    void showAs(ItemKind kind);
    void refresh();

    Session& session_;
    AudioPlayer& audio_;
    std::optional<ItemId> id_;
    FrameRun frames_;
    QLabel* title_;
    QLabel* problem_;
    QToolButton* open_ = new QToolButton;
    QToolButton* hex_ = new QToolButton;
    QStackedWidget* stack_ = new QStackedWidget;
    std::map<ItemKind, ItemPage*> pages_;
};

} // namespace raptor
