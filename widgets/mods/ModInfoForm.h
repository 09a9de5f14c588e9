#pragma once

#include "core/mod/Mod.h"
#include "widgets/document/Session.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace raptor {

/// The mod that the user is making in this game: the linked one, or the one last exported, or else one without an id.
ModInfo ownModInfo(const Session& session);
void rememberOwnMod(Session& session, const ModInfo& info);

/// What a mod says about itself.
class ModInfoForm : public QWidget {
    Q_OBJECT

public:
    ModInfoForm();

    /// Puts a row above the others.
    void prependRow(const QString& label, QWidget* field) { fields_->insertRow(0, label, field); }
    void setInfo(const ModInfo& info);
    /// Without an id.
    ModInfo info() const;

private:
    QFormLayout* fields_;
    QLineEdit* title_ = new QLineEdit;
    QLineEdit* version_ = new QLineEdit;
    QLineEdit* author_ = new QLineEdit;
    QPlainTextEdit* description_ = new QPlainTextEdit;
};

} // namespace raptor
