#include "app/editor/window/Manual.h"

#include "widgets/kit/Layouts.h"
#include "widgets/kit/Theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace raptor {
namespace {

const QString windowName = QStringLiteral("manual");

QUrl urlOf(const QString& page) {
    return {"qrc:/docs/manual/" + page};
}

class PageView : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(PageView)

public:
    PageView() {
        setAccessibleName(tr("Manual"));
        setOpenExternalLinks(true);
        document()->setDocumentMargin(24);
    }

private:
    static constexpr int pictureWidth = 820;

    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        tidyPage();
        scrollToAnchor(name.fragment());
    }

    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        QImage image(":/docs/manual/images/" + name.fileName());
        if (image.width() > pictureWidth) {
            image = image.scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
        }
        return image;
    }

    /// Qt's Markdown has no anchors for headings, no room above them, and cramped tables.
    void tidyPage() {
        static const QRegularExpression punctuation("[^\\w -]");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0) {
                continue;
            }
            QTextCursor cursor(block);
            QTextBlockFormat room;
            room.setTopMargin(block.position() == 0 ? 0 : 18);
            room.setBottomMargin(6);
            cursor.mergeBlockFormat(room);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(u' ', u'-')});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setCellSpacing(0);
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBottomMargin(12);
                format.setBorderCollapse(true);
                format.setBorderBrush(themeColours().border);
                table->setFormat(format);
            }
        }
    }
};

QDialog* makeWindow(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setObjectName(windowName);
    window->setWindowTitle(PageView::tr("Manual"));
    auto* view = new PageView;
    auto* back = new QPushButton(PageView::tr("Back"));
    auto* contents = new QPushButton(PageView::tr("Contents"));
    QLineEdit* search = searchBox(PageView::tr("Find on this page"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    contents->setAutoDefault(false);
    window->setLayout(column({row({back, contents, Stretch(), search}, gap), view}, 0, 0));
    window->resize(900, 680);
    view->setFocus();

    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, view, [view] { view->setSource(urlOf("README.md")); });
    QObject::connect(search, &QLineEdit::returnPressed, view, [view, search] {
        if (!view->find(search->text())) {
            view->moveCursor(QTextCursor::Start);
            view->find(search->text());
        }
    });
    return window;
}

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* window = parent->findChild<QDialog*>(windowName);
    if (!window) {
        window = makeWindow(parent);
    }
    window->findChild<QTextBrowser*>()->setSource(urlOf(page));
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace raptor
