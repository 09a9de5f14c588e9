#include "widgets/shared/LabelDialog.h"

#include "core/files/Files.h"
#include "core/project/Labels.h"
#include "widgets/document/Document.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace raptor {

void editLabel(Document& document, QWidget* parent, const LabelKey& key) {
    const auto* type = std::get_if<TypeRef>(&key);
    const QString title = type ? QObject::tr("Name Enemy Type") : QObject::tr("Name Level");
    const Label& label = document.project().label(key);
    auto* dialog = new QDialog(parent);
    auto* name = named(new QLineEdit(toQString(label.name)), QObject::tr("Name"));
    auto* note = named(new QPlainTextEdit(toQString(label.note)), QObject::tr("Note"));
    name->selectAll();
    note->setTabChangesFocus(true);
    note->setFixedHeight(note->fontMetrics().lineSpacing() * 5);
    QFormLayout* fields = form();
    fields->addRow(QObject::tr("&Name"), name);
    fields->addRow(QObject::tr("N&ote"), note);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(420);
    dialog->setLayout(column(
        {headingLabel(type ? typeName(document.banks(), *type) : mapTitle(document.project(), itemNameOf(key))), fields,
         noteLabel(QObject::tr("Both are kept beside the game, and go into extended mods. The game never shows them.")),
         dialogButtons(dialog, QObject::tr("Keep"))},
        dialogMargin, 2 * gap));
    QObject::connect(dialog, &QDialog::accepted, &document, [=, &document] {
        const Label typed{name->text().trimmed().toStdString(), note->toPlainText().trimmed().toStdString()};
        document.apply(title, [&](Project& project) {
            if (const auto* owner = std::get_if<TypeRef>(&key)) {
                setTypeLabel(project, *owner, typed);
            } else {
                setLevelLabel(project, itemNameOf(key), typed);
            }
        });
    });
    openDialog(dialog);
}

} // namespace raptor
