#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/enemies/MountView.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/NumberBox.h"

#include <QLabel>

namespace raptor {

/// The view of guns and flames, with its tools and numeric entry.
class MountPanel : public QWidget {
    Q_OBJECT

public:
    MountPanel(Document& document, const Selection& selection, const Artwork& artwork, Actions& actions,
               QWidget* parent = nullptr);

    MountView& view() { return *view_; }

private:
    void refresh();

    MountView* view_;
    NumberBox* x_;
    NumberBox* y_;
    ChoiceBox* shot_;
    NumberBox* width_;
    QLabel* count_;
    QAction* remove_ = nullptr;
    QAction* shotEntry_ = nullptr;
    QAction* widthEntry_ = nullptr;
};

} // namespace raptor
