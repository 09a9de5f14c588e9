#include "core/edit/ItemEdits.h"
#include "core/format/CodePage437.h"
#include "core/format/Text.h"
#include "core/format/TextCommand.h"
#include "core/render/TextPreview.h"
#include "widgets/archive/ItemPages.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/PictureView.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace raptor {
namespace {

class CommandHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& line) override {
        const ThemeColours& colours = themeColours();
        const std::string text = line.toStdString();
        if (const std::optional<TextCommand> command = parseTextCommand(text); command || resemblesTextCommand(text)) {
            setFormat(0, countOf(line), command && command->fault.empty() ? colours.accent : colours.error);
        }
        QTextCharFormat excess;
        excess.setBackground(withAlpha(colours.error, 90));
        setFormat(longestTextLine, std::max(0, countOf(line) - longestTextLine), excess);
    }
};

/// Its edits go into the document's history, so it keeps none of its own.
class TextEditor : public QPlainTextEdit {
public:
    TextEditor() {
        setUndoRedoEnabled(false);
        setLineWrapMode(NoWrap);
        setTabChangesFocus(true);
        setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        new CommandHighlighter(document());
    }

    /// toPlainText() would turn the code page's no-break space into a space.
    QString text() const {
        return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
    }

protected:
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            event->ignore();
            return false;
        }
        return QPlainTextEdit::event(event);
    }
};

class TextItemPage : public ItemPage {
    Q_DECLARE_TR_FUNCTIONS(TextItemPage)

public:
    explicit TextItemPage(Session& session) : ItemPage(session) {
        editor_->setAccessibleName(tr("Text"));
        preview_->setAccessibleName(tr("As the game shows it"));
        preview_->setMinimumSize(screenWidth, screenHeight);
        warningList_->setAccessibleName(tr("Warnings"));
        warningList_->setWordWrap(true);
        auto* parts = new QSplitter(Qt::Vertical);
        parts->addWidget(preview_);
        parts->addWidget(wrap(row({{editor_, 3}, {warningList_, 1}}, 0, 1)));
        parts->setChildrenCollapsible(false);
        parts->setStretchFactor(1, 1);
        parts->setSizes({2 * screenHeight, 1});
        setLayout(row({parts}));
        connect(editor_, &QPlainTextEdit::textChanged, this, [this] { write(); });
        connect(warningList_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
            const TextWarning& warning = warnings_.at(index.row());
            const QTextBlock line = editor_->document()->findBlockByNumber(warning.line - 1);
            moveCursorTo(line.position() + std::min(warning.column - 1, line.length() - 1));
            editor_->setFocus();
        });
    }

    void showItem(ItemId id, FrameRun) override {
        const QString text = toQString(textFromItem(session_.project().item(id)->bytes()));
        const bool isSameItem = std::exchange(id_, id) == id;
        if (text != editor_->text()) {
            load(text, isSameItem ? editor_->textCursor().position() : 0);
        }
        preview();
    }

private:
    void load(const QString& text, int cursor) {
        const QScopedValueRollback loading(isLoading_, true);
        editor_->setPlainText(text);
        moveCursorTo(cursor);
        written_ = editor_->text();
    }

    void moveCursorTo(int position) {
        QTextCursor cursor = editor_->textCursor();
        cursor.setPosition(std::clamp(position, 0, editor_->document()->characterCount() - 1));
        editor_->setTextCursor(cursor);
    }

    /// A character that the code page lacks is swapped at once, so that what is on show is always what is saved.
    QString storable(const QString& text) {
        const std::map<char32_t, QString> likes{{U'‘', "'"}, {U'’', "'"}, {U'“', "\""}, {U'”', "\""},
                                                {U'–', "-"}, {U'—', "-"}, {U'…', "..."}};
        QString result;
        for (const char32_t character : text.toStdU32String()) {
            if (toCodePage437(character) && character != textEndMark) {
                result += QString::fromUcs4(&character, 1);
                continue;
            }
            const QString swapped = likes.contains(character) ? likes.at(character) : QStringLiteral("?");
            result += swapped;
            session_.services.actions.announce(tr("The game's code page has no %1, so it became %2")
                                                   .arg(toQString(describeCharacter(character)), swapped));
        }
        return result;
    }

    void write() {
        if (isLoading_ || editor_->text() == written_) {
            return;
        }
        const QString text = storable(editor_->text());
        if (text != editor_->text()) {
            load(text, editor_->textCursor().position() + countOf(text) - countOf(editor_->text()));
        }
        written_ = text;
        // Typing within one line is one step.
        const QString run =
            QStringLiteral("text %1:%2 %3").arg(id_.archive).arg(id_.index).arg(editor_->textCursor().blockNumber());
        session_.document.apply(
            tr("Edit Text"), [&](Project& project) { setText(project, id_, text.toStdString()); }, run);
        preview();
    }

    void preview() {
        const TextPage page = textPageOf(session_.project(), id_);
        const TextPreview shown = previewText(session_.project(), editor_->text().toStdString(), page);
        verdict_->setText(page.isDrawnByGame
                              ? tr("The game can show all of it.")
                              : tr("No window of the game is known to show this text, so its look is not checked."));
        preview_->setImage(imageOf(shown.picture, session_.artwork.palette()));
        warnings_ = shown.warnings;
        // Past the screen's end every line has one, and a list of thousands would slow each key.
        constexpr int mostWarnings = 50;
        warnings_.resize(std::min(countOf(warnings_), mostWarnings));
        warningList_->clear();
        for (const TextWarning& warning : warnings_) {
            new QListWidgetItem(themedIcon("warning", &ThemeColours::warning),
                                tr("Line %1: %2").arg(warning.line).arg(toQString(warning.message)), warningList_);
        }
    }

    ItemId id_{-1, -1};
    TextEditor* editor_ = new TextEditor;
    PictureView* preview_ = new PictureView;
    QListWidget* warningList_ = new QListWidget;
    QLabel* verdict_ = addEmptyState(warningList_, {});
    std::vector<TextWarning> warnings_;
    QString written_;
    bool isLoading_ = false;
};

} // namespace

ItemPage* makeTextPage(Session& session) {
    return new TextItemPage(session);
}

} // namespace raptor
