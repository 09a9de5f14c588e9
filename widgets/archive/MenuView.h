#pragma once

#include "core/menus/MenuEdits.h"
#include "widgets/commands/Actions.h"
#include "widgets/document/Document.h"
#include "widgets/kit/PictureView.h"

namespace raptor {

/// A menu window as the game draws it. Its fields are picked, dragged and resized; a drag is one undo step.
class MenuView : public PictureView {
    Q_OBJECT

public:
    static constexpr int wholeWindow = -1;

    MenuView(Document& document, Actions& actions);

    /// Throws if it does not decode.
    void showWindow(ItemId window);
    const Menu& menu() const { return menu_; }
    MenuPlace place() const { return {window_, field_}; }
    /// Null while the window itself is selected.
    const MenuField* field() const { return hasIndex(menu_.fields, field_) ? &menu_.fields[field_] : nullptr; }
    void select(int field);
    void setHotAreas(HotAreas hotAreas) { hotAreas_ = hotAreas; }
    HotAreas hotAreas() const { return hotAreas_; }

    QSize minimumSizeHint() const override { return {2 * screenWidth, screenHeight}; }

signals:
    /// The window or the selection.
    void changed();
    void activated();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override { emit activated(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        QPointF start;
        PixelBox box;
        /// None moves the whole field.
        Qt::Edges edges;
        /// What a click without a drag selects: the next field under the pointer.
        int next = wholeWindow;
    };

    QRectF rectOf(const MenuField& part) const;
    Qt::Edges edgesAt(QPointF point) const;

    Document& document_;
    Actions& actions_;
    ItemId window_{-1, -1};
    Menu menu_;
    int field_ = wholeWindow;
    HotAreas hotAreas_ = HotAreas::Follow;
    std::optional<Grip> grip_;
};

} // namespace raptor
