#pragma once

#include "widgets/kit/ChoiceBox.h"
#include "widgets/shared/RecordTableView.h"
#include "widgets/shared/Workspace.h"
#include "widgets/shared/models/EnemyTableModel.h"

#include <QLineEdit>

namespace raptor {

class EnemyForm;

class EnemiesWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit EnemiesWorkspace(Session& session);

    void reveal(const Place& place) override;
    bool takeDrop(const QMimeData& offered) override;

private:
    QWidget* makeTablePane();
    QWidget* makeWorkbench();
    void bindTypeCommands();
    void bindTableCommands();
    void addType(const QString& label, const std::function<TypeRef(Project&)>& add);
    void duplicateSelected();
    void deleteSelected();
    void copyToBank();
    void takeTableSelection();
    void showCurrentType();

    EnemyTableModel* model_;
    RecordTableView* table_;
    ChoiceBox* bank_;
    QLineEdit* search_;
    EnemyForm* form_;
    QWidget* workbench_ = nullptr;
    bool isShowingType_ = false;
};

} // namespace raptor
