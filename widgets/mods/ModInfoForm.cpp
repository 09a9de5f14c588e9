#include "widgets/mods/ModInfoForm.h"

#include "core/modding/sources/SourceLink.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"

#include <QSettings>

namespace raptor {
namespace {

const QString authorSetting = QStringLiteral("mods/author");

} // namespace

ModInfo ownModInfo(const Session& session) {
    const auto stored = [&](const QString& name) {
        return session.services.settings.value(name).toString().toStdString();
    };
    const Project& game = session.document.committed();
    if (const InstalledMod* own = linkedMod(game) ? linkedMod(game) : game.mod(stored(session.gameSetting("modId")))) {
        return infoOf(*own);
    }
    return {.title = stored(session.gameSetting("modTitle")),
            .author = stored(authorSetting),
            .description = stored(session.gameSetting("modDescription")),
            .version = "1"};
}

void rememberOwnMod(Session& session, const ModInfo& info) {
    QSettings& settings = session.services.settings;
    settings.setValue(authorSetting, toQString(info.author));
    settings.setValue(session.gameSetting("modTitle"), toQString(info.title));
    settings.setValue(session.gameSetting("modDescription"), toQString(info.description));
    if (!info.id.empty()) {
        settings.setValue(session.gameSetting("modId"), toQString(info.id));
    }
}

ModInfoForm::ModInfoForm() : fields_(form()) {
    named(version_, tr("Version"))->setMaximumWidth(90);
    named(description_, tr("Description"))->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    description_->setTabChangesFocus(true);
    fields_->addRow(tr("Title"), row({{named(title_, tr("Title")), 1}, plainLabel(tr("Version")), version_}));
    fields_->addRow(tr("&Author"), named(author_, tr("Author")));
    fields_->addRow(tr("&Description"), description_);
    setLayout(column({fields_}));
    setFocusProxy(title_);
}

void ModInfoForm::setInfo(const ModInfo& info) {
    title_->setText(toQString(info.title));
    version_->setText(toQString(info.version));
    author_->setText(toQString(info.author));
    description_->setPlainText(toQString(info.description));
}

ModInfo ModInfoForm::info() const {
    return {.title = title_->text().toStdString(),
            .author = author_->text().toStdString(),
            .description = description_->toPlainText().toStdString(),
            .version = version_->text().trimmed().toStdString()};
}

} // namespace raptor
