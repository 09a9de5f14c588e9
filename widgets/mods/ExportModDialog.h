#pragma once

#include "core/mod/ModDraft.h"
#include "core/modding/ExportPlan.h"
#include "widgets/document/Session.h"
#include "widgets/mods/ModInfoForm.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>

namespace raptor {

/// Picks the changes that go into a mod, and says what the format cannot hold or should not carry.
class ExportModDialog : public QDialog {
    Q_OBJECT

public:
    ExportModDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    struct Drafted {
        Project originals;
        ExportPlan plan;
        ModDraft draft;
    };

    /// Empty for a new mod.
    std::string chosenId() const { return mod_->currentData().toString().toStdString(); }
    void takeMod();
    void compare();
    /// The list has these rows, and then one for each other mod.
    int changeCount() const { return drafted_ ? countOf(drafted_->draft.changes()) : 0; }
    void listChanges();
    void listOtherMods();
    void chooseFolder();
    std::set<int> chosen() const;
    void choose(const std::set<int>& changes);
    void toggle(const QListWidgetItem* item);
    void describe();

    Session& session_;
    /// Empty for the kept originals.
    QString baseFolder_;
    /// The other mods that the user has ticked.
    std::set<std::string> included_;
    std::optional<Drafted> drafted_;
    QComboBox* mod_ = new QComboBox;
    ModInfoForm* form_ = new ModInfoForm;
    QLabel* base_;
    QListWidget* list_ = new QListWidget;
    QLabel* format_;
    QLabel* warning_;
    QPushButton* onlyRapmod_;
    QPushButton* export_ = nullptr;
};

} // namespace raptor
