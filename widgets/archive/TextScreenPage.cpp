#include "core/format/TextScreen.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/kit/Theme.h"

#include <QFontDatabase>
#include <QPainter>

namespace raptor {
namespace {

/// Blocks and shades are filled in, since a font's would not meet their neighbours.
bool paintBlock(QPainter& painter, const QRectF& box, char32_t character, const QColor& colour) {
    const QSizeF across(box.width() / 2, box.height());
    const QSizeF down(box.width(), box.height() / 2);
    switch (character) {
    case U'█': painter.fillRect(box, colour); break;
    case U'▀': painter.fillRect(QRectF(box.topLeft(), down), colour); break;
    case U'▄': painter.fillRect(QRectF(QPointF(box.left(), box.center().y()), down), colour); break;
    case U'▌': painter.fillRect(QRectF(box.topLeft(), across), colour); break;
    case U'▐': painter.fillRect(QRectF(QPointF(box.center().x(), box.top()), across), colour); break;
    case U'░':
    case U'▒':
    case U'▓': painter.fillRect(box, withAlpha(colour, 64 * static_cast<int>(character - U'░' + 1))); break;
    default: return false;
    }
    return true;
}

class TextScreenPage : public ItemPage {
public:
    explicit TextScreenPage(Session& session) : ItemPage(session) {
        setAccessibleName(ItemPage::tr("Text-mode screen"));
    }

    void showItem(ItemId id, FrameRun) override {
        screen_ = decodeTextScreen(session_.project().item(id)->bytes());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().canvas);
        const int cellWidth = std::max(2, std::min(width() / TextScreen::columns, height() / TextScreen::rows / 2));
        const QSize cell(cellWidth, 2 * cellWidth);
        const QPoint corner =
            rect().center() - QPoint(cell.width() * TextScreen::columns, cell.height() * TextScreen::rows) / 2;
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(cell.height() * 5 / 6);
        painter.setFont(font);
        for (int index = 0; index < countOf(screen_.cells); ++index) {
            const TextScreenCell& shown = screen_.cells[index];
            const QRect box(corner + QPoint(index % TextScreen::columns * cell.width(),
                                            index / TextScreen::columns * cell.height()),
                            cell);
            painter.fillRect(box, QColor(shown.background));
            if (!paintBlock(painter, box, shown.character, QColor(shown.foreground))) {
                painter.setPen(QColor(shown.foreground));
                painter.drawText(box, Qt::AlignCenter, QString::fromUcs4(&shown.character, 1));
            }
        }
    }

private:
    TextScreen screen_;
};

} // namespace

ItemPage* makeTextScreenPage(Session& session) {
    return new TextScreenPage(session);
}

} // namespace raptor
