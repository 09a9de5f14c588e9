#pragma once

#include "widgets/kit/Prompter.h"

#include <QCoreApplication>
#include <QSettings>

class QFileDialog;

namespace raptor {

/// Asks through Qt's dialogs. File dialogs start where the last one ended.
class DialogPrompter : public Prompter {
    Q_DECLARE_TR_FUNCTIONS(DialogPrompter)

public:
    explicit DialogPrompter(QSettings& settings) : settings_(settings) {}

    int ask(const Question& question) override;
    void showError(const QString& title, const QString& message) override;
    void inform(const QString& title, const QString& message) override;
    std::optional<QString> askText(const QString& title, const QString& label, const QString& text) override;
    std::optional<int> askItem(const QString& title, const QString& label, const QStringList& items) override;
    QStringList filesToOpen(const QString& title, const QString& filter, bool several) override;
    QString fileToSave(const QString& title, const QString& name, const QString& filter) override;
    QString folder(const QString& title) override;

private:
    QString lastFolder() const;
    QStringList run(QFileDialog& dialog);

    QSettings& settings_;
};

} // namespace raptor
