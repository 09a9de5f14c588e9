#pragma once

#include "widgets/common/ChoiceBox.h"
#include "widgets/common/RecordTableView.h"
#include "widgets/common/Workspace.h"
#include "widgets/models/EnemyTableModel.h"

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
