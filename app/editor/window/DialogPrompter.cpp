#include "app/editor/window/DialogPrompter.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace raptor {
namespace {

const QString folderSetting = QStringLiteral("files/folder");

QWidget* frontWindow() {
    if (QWidget* modal = QApplication::activeModalWidget()) {
        return modal;
    }
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto main = std::ranges::find_if(windows, [](QWidget* window) { return window->inherits("QMainWindow"); });
    return main == windows.end() ? nullptr : *main;
}

int showMessage(const Question& question, const QIcon& icon) {
    QMessageBox box(frontWindow());
    box.setWindowTitle(question.title);
    box.setIconPixmap(icon.pixmap(36));
    // Only the main text can be told not to take markup, so the title goes into it too.
    box.setTextFormat(Qt::PlainText);
    box.setText(question.title + "\n\n" + question.text);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setDetailedText(question.details);
    QList<QPushButton*> buttons;
    for (QString answer : question.answers) {
        buttons.append(box.addButton(answer.replace(u'&', "&&"), QMessageBox::ActionRole));
    }
    box.setDefaultButton(question.isRisky ? buttons.back() : buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype clicked = buttons.indexOf(box.clickedButton());
    return static_cast<int>(clicked < 0 ? buttons.size() - 1 : clicked);
}

bool runForm(QDialog& dialog, const QString& title, const QString& label, QWidget* input) {
    dialog.setWindowTitle(title);
    QLabel* prompt = plainLabel(label);
    prompt->setWordWrap(true);
    input->setAccessibleName(label);
    input->setMinimumWidth(340);
    dialog.setLayout(column({prompt, input, dialogButtons(&dialog, DialogPrompter::tr("OK"))}, dialogMargin, 2 * gap));
    return dialog.exec() == QDialog::Accepted;
}

/// "png" for "Pictures (*.png *.bmp)".
QString suffixOf(const QString& filter) {
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    return pattern.match(filter).captured(1);
}

} // namespace

int DialogPrompter::ask(const Question& question) {
    return showMessage(question, question.isOffer ? themedIcon("note", &ThemeColours::accent)
                                                  : themedIcon("warning", &ThemeColours::warning));
}

void DialogPrompter::showError(const QString& title, const QString& message) {
    showMessage({title, asSentence(message), {tr("OK")}}, themedIcon("error", &ThemeColours::error));
}

void DialogPrompter::inform(const QString& title, const QString& message) {
    showMessage({title, message, {tr("OK")}}, themedIcon("note", &ThemeColours::accent));
}

std::optional<QString> DialogPrompter::askText(const QString& title, const QString& label, const QString& text) {
    QDialog dialog(frontWindow());
    auto* edit = new QLineEdit(text);
    edit->selectAll();
    return runForm(dialog, title, label, edit) ? std::optional(edit->text()) : std::nullopt;
}

std::optional<int> DialogPrompter::askItem(const QString& title, const QString& label, const QStringList& items) {
    QDialog dialog(frontWindow());
    auto* list = new QListWidget;
    list->addItems(items);
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return runForm(dialog, title, label, list) && list->currentItem() ? std::optional(list->currentRow())
                                                                      : std::nullopt;
}

QStringList DialogPrompter::filesToOpen(const QString& title, const QString& filter, bool several) {
    QFileDialog dialog(frontWindow(), title, lastFolder(), filter);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return run(dialog);
}

QString DialogPrompter::fileToSave(const QString& title, const QString& name, const QString& filter) {
    QFileDialog dialog(frontWindow(), title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(name);
    // The dialog adds the extension itself, so that it asks before that very file is replaced.
    dialog.setDefaultSuffix(suffixOf(filter));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& chosen) { dialog.setDefaultSuffix(suffixOf(chosen)); });
    return run(dialog).value(0);
}

QString DialogPrompter::folder(const QString& title) {
    QFileDialog dialog(frontWindow(), title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return run(dialog).value(0);
}

QString DialogPrompter::lastFolder() const {
    const QString folder = settings_.value(folderSetting).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

QStringList DialogPrompter::run(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    settings_.setValue(folderSetting, QFileInfo(dialog.selectedFiles().front()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace raptor
