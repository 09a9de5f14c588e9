#pragma once

#include "core/mod/ModDraft.h"
#include "widgets/document/Session.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace raptor {

/// Picks the changes that go into a mod, and says what the format cannot hold or should not carry.
class ExportModDialog : public QDialog {
    Q_OBJECT

public:
    ExportModDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    void compareWith(const std::function<Project()>& load, const QString& name);
    void chooseFolder();
    std::set<int> chosen() const;
    void choose(const std::set<int>& changes);
    void toggle(const QListWidgetItem* item);
    void describe();

    Session& session_;
    std::optional<ModDraft> draft_;
    QLabel* base_;
    QListWidget* list_ = new QListWidget;
    QLineEdit* title_ = new QLineEdit;
    QLineEdit* author_ = new QLineEdit;
    QPlainTextEdit* description_ = new QPlainTextEdit;
    QLabel* format_;
    QLabel* warning_;
    QPushButton* onlyRapmod_;
    QPushButton* export_ = nullptr;
};

} // namespace raptor
