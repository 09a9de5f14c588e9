#include "core/format/CodePage437.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Theme.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>

namespace raptor {
namespace {

constexpr int bytesInLine = 16;

/// Draws only the lines in sight, so an item of any size opens at once.
class HexView : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(HexView)

public:
    HexView() {
        setAccessibleName(tr("Bytes"));
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    }

    void setItem(ItemPtr item) {
        if (std::exchange(item_, item) != item) {
            verticalScrollBar()->setValue(0);
            resizeEvent(nullptr);
            viewport()->update();
        }
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        const int page = viewport()->height() / fontMetrics().height();
        verticalScrollBar()->setRange(0, std::max(0, (countOf(bytes()) + bytesInLine - 1) / bytesInLine - page));
        verticalScrollBar()->setPageStep(page);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(viewport());
        const ThemeColours& colours = themeColours();
        painter.setPen(colours.muted);
        if (bytes().empty()) {
            painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("A marker: it has no data."));
        }
        const double digit = QFontMetricsF(font()).horizontalAdvance(u'0');
        std::size_t offset = static_cast<std::size_t>(verticalScrollBar()->value()) * bytesInLine;
        for (int y = fontMetrics().ascent() + 2; y < viewport()->height() && offset < bytes().size();
             y += fontMetrics().height()) {
            painter.setPen(colours.muted);
            painter.drawText(QPointF(digit, y), QStringLiteral("%1").arg(offset, 6, 16, QChar(u'0')));
            for (int place = 0; place < bytesInLine && offset < bytes().size(); ++place, ++offset) {
                const std::uint8_t byte = bytes()[offset];
                const char32_t symbol = codePage437Symbol(byte);
                painter.setPen(byte == 0 ? colours.faint : colours.text);
                painter.drawText(QPointF(digit * (9 + 3 * place + (place >= 8 ? 1 : 0)), y),
                                 QStringLiteral("%1").arg(byte, 2, 16, QChar(u'0')));
                painter.drawText(QPointF(digit * (60 + place), y), QString::fromUcs4(&symbol, 1));
            }
        }
    }

private:
    ByteView bytes() const { return item_ ? item_->bytes() : ByteView(); }

    ItemPtr item_;
};

class HexPage : public ItemPage {
public:
    explicit HexPage(Session& session) : ItemPage(session) { setLayout(row({view_})); }

    void showItem(ItemId id, FrameRun) override { view_->setItem(session_.project().sharedItem(id)); }

private:
    HexView* view_ = new HexView;
};

} // namespace

ItemPage* makeHexPage(Session& session) {
    return new HexPage(session);
}

} // namespace raptor
